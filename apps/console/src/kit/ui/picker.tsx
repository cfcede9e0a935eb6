import { foldForMatching } from '@talad/thai';
import { Command } from 'cmdk';
import { Check, ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { defineText, useText } from '../text';
import { words } from '../words';
import { cn } from './cn';
import { inputStyle } from './input';
import { Popover, PopoverContent, PopoverTrigger } from './popover';

export interface Option {
  id: string;
  name: string;
}

interface PickerProps extends Omit<ComponentProps<'button'>, 'value' | 'onChange'> {
  label: string;
  options: Option[];
  value: string | null | undefined;
  onChange: (id: string | null) => void;
  /** What is shown, and can be chosen, for no value. */
  blank?: string;
}

const text = defineText('picker', { noMatch: ['Nothing matches.', 'ไม่พบรายการที่ตรงกัน'] });

/** Chooses one of a list by any part of its name. Every match is listed. */
export function Picker({
  label,
  options,
  value,
  onChange,
  blank,
  className,
  ...button
}: PickerProps): ReactElement {
  const t = useText();
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const wanted = foldForMatching(typed);
  const matches = wanted
    ? options.filter((option) => foldForMatching(option.name).includes(wanted))
    : [...(blank ? [{ id: '', name: blank }] : []), ...options];
  const show = (shown: boolean): void => {
    setOpen(shown);
    setTyped('');
  };
  return (
    <Popover open={open} onOpenChange={show} modal>
      <PopoverTrigger
        role="combobox"
        aria-label={label}
        className={cn(inputStyle, 'flex items-center justify-between gap-2 text-left', className)}
        {...button}
      >
        <span className={cn('truncate', !value && 'text-muted-foreground')}>
          {value ? (options.find((option) => option.id === value)?.name ?? value) : blank}
        </span>
        <ChevronDown className="text-muted-foreground" />
      </PopoverTrigger>
      <PopoverContent
        align="start"
        aria-label={label}
        className="w-(--radix-popover-trigger-width) min-w-72 p-0"
      >
        <Command label={t(words.search)} shouldFilter={false}>
          <Command.Input
            value={typed}
            onValueChange={setTyped}
            placeholder={t(words.search)}
            className="h-9 w-full border-b px-3 outline-none placeholder:text-muted-foreground"
          />
          <Command.List label={label} className="max-h-72 overflow-y-auto p-1.5">
            <Command.Empty className="px-2 py-4 text-center text-muted-foreground">
              {t(text.noMatch)}
            </Command.Empty>
            {open &&
              matches.map(({ id, name }) => (
                <Command.Item
                  key={id}
                  value={`option ${id}`}
                  onSelect={() => {
                    onChange(id || null);
                    show(false);
                  }}
                  className="flex cursor-pointer items-center justify-between gap-2 rounded-md px-2 py-1 data-[selected=true]:bg-muted"
                >
                  {name}
                  {id === (value ?? '') && <Check className="text-primary" />}
                </Command.Item>
              ))}
          </Command.List>
        </Command>
      </PopoverContent>
    </Popover>
  );
}
