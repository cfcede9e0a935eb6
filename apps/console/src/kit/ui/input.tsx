import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { cn } from './cn';

export const inputStyle =
  'h-8 w-full min-w-0 rounded-md border border-input bg-card px-2.5 shadow-xs placeholder:text-muted-foreground focus-visible:-outline-offset-1 disabled:opacity-50 aria-invalid:border-destructive aria-invalid:outline-destructive';

export function Input({ className, ...props }: ComponentProps<'input'>): ReactElement {
  return <input data-slot="input" className={cn(inputStyle, className)} {...props} />;
}

/** For a handful of options. A longer list needs the searchable Picker. */
export function NativeSelect({ className, ...props }: ComponentProps<'select'>): ReactElement {
  return (
    <span data-slot="native-select" className="relative inline-flex">
      <select className={cn(inputStyle, 'appearance-none pr-8', className)} {...props} />
      <ChevronDown className="pointer-events-none absolute top-1/2 right-2.5 -translate-y-1/2 text-muted-foreground" />
    </span>
  );
}

/** A checkbox or radio button with its label. */
export function Choice({ children, ...props }: ComponentProps<'input'>): ReactElement {
  return (
    <label
      data-slot="choice"
      className="flex min-h-7 cursor-pointer items-start gap-2.5 py-0.75 has-disabled:cursor-default has-disabled:text-muted-foreground"
    >
      <input className="mt-0.75" {...props} />
      <span>{children}</span>
    </label>
  );
}
