import type { ReactElement, ReactNode } from 'react';
import { type Phrase, useText } from '@/kit/text';
import { Card } from '@/kit/ui/card';
import { text } from './text';

export function Figure({
  label,
  note,
  children,
}: {
  label: Phrase;
  note?: string;
  children: ReactNode;
}): ReactElement {
  const t = useText();
  return (
    <Card role="group" aria-label={t(label)} className="min-w-0 px-4 py-2.5">
      <p className="text-muted-foreground">{t(label)}</p>
      <p className="truncate text-xl/8 font-semibold tracking-tight tabular-nums">
        {children ?? t(text.unavailable)}
      </p>
      <p className="text-xs text-muted-foreground">{note}</p>
    </Card>
  );
}
