import { ImageIcon } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { cn } from './cn';

/** Decoration beside a name. A missing or broken picture leaves a quiet box of the same size. */
export function Thumbnail({
  url,
  className,
}: {
  url: string | null | undefined;
  className?: string;
}): ReactElement {
  const [broken, setBroken] = useState<string>();
  const box = cn('size-7 shrink-0 rounded-md border bg-muted', className);
  return url && url !== broken ? (
    <img
      src={url}
      alt=""
      loading="lazy"
      onError={() => setBroken(url)}
      className={cn(box, 'max-w-none object-contain')}
    />
  ) : (
    <span className={cn(box, 'grid place-items-center text-muted-foreground/60')}>
      <ImageIcon />
    </span>
  );
}
