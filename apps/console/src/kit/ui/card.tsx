import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { cn } from './cn';

export function Card({ className, ...props }: ComponentProps<'div'>): ReactElement {
  return <div data-slot="card" className={cn('rounded-lg border bg-card shadow-xs', className)} {...props} />;
}

export function CardHeader({ title, children }: { title: ReactNode; children?: ReactNode }): ReactElement {
  return (
    <div
      data-slot="card-header"
      className="flex min-h-12 items-center justify-between gap-3 border-b px-4 py-2"
    >
      <h2 className="font-semibold">{title}</h2>
      {children}
    </div>
  );
}
