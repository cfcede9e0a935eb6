import { parseDay } from '@talad/thai';
import { CalendarDays } from 'lucide-react';
import { type ComponentProps, type ReactElement, useRef } from 'react';
import { defineText, useText } from '../text';
import { Button } from './button';
import { cn } from './cn';
import { Input } from './input';

const text = defineText('day', { calendar: ['Pick from a calendar', 'เลือกจากปฏิทิน'] });

type DayInputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange'> & {
  value: string;
  onChange: (typed: string) => void;
};

/** A text box, since the browser's own date box takes neither a Buddhist year nor our format. Its calendar is used. */
export function DayInput({ value, onChange, onBlur, className, ...input }: DayInputProps): ReactElement {
  const t = useText();
  const calendar = useRef<HTMLInputElement>(null);
  return (
    <span className={cn('relative inline-flex', className)}>
      <Input
        placeholder="YYYY-MM-DD"
        className="pr-8 tabular-nums"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onBlur={(event) => {
          onChange(parseDay(value) ?? value);
          onBlur?.(event);
        }}
        {...input}
      />
      <Button
        variant="ghost"
        size="icon-sm"
        aria-label={t(text.calendar)}
        className="absolute top-0.5 right-0.5"
        onClick={() => calendar.current?.showPicker()}
      >
        <CalendarDays />
      </Button>
      <input
        ref={calendar}
        type="date"
        tabIndex={-1}
        className="invisible absolute inset-0 w-full"
        value={parseDay(value) ?? ''}
        onChange={(event) => onChange(event.target.value)}
      />
    </span>
  );
}
