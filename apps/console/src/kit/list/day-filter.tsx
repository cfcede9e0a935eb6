import { parseDay } from '@talad/thai';
import type { ReactElement } from 'react';
import { type Phrase, useText } from '../text';
import { DayInput } from '../ui/day-input';
import { text } from './text';
import { useTypedFilter } from './use-typed-filter';

/** The list's `from` and `to`, as whole Bangkok days. */
export function DayRangeFilter(): ReactElement {
  return (
    <span className="flex items-center gap-1.5 text-muted-foreground">
      <DayFilter name="from" label={text.from} />–<DayFilter name="to" label={text.to} />
    </span>
  );
}

function DayFilter({ name, label }: { name: string; label: Phrase }): ReactElement {
  const t = useText();
  const [typed, setTyped] = useTypedFilter(name, (day) => day.trim() && parseDay(day));
  return (
    <DayInput
      aria-label={t(label)}
      placeholder={t(label)}
      aria-invalid={typed.trim() !== '' && !parseDay(typed)}
      className="w-32 text-foreground"
      value={typed}
      onChange={setTyped}
    />
  );
}
