import { CircleAlert, Info } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { cn } from './cn';

const tones = {
  note: 'bg-muted text-muted-foreground',
  warning: 'border-warning/30 bg-warning/8 text-warning',
  error: 'border-destructive/30 bg-destructive/8 text-destructive',
};

export function Alert({
  tone = 'error',
  children,
}: {
  tone?: keyof typeof tones;
  children: ReactNode;
}): ReactElement {
  const Icon = tone === 'note' ? Info : CircleAlert;
  return (
    <div
      data-slot="alert"
      role={tone === 'error' ? 'alert' : 'status'}
      className={cn('flex gap-2.5 rounded-md border px-3 py-2', tones[tone])}
    >
      <Icon className="mt-0.75" />
      <div className="min-w-0 flex-1 wrap-break-word">{children}</div>
    </div>
  );
}
