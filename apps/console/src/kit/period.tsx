import { periodColumns, type PeriodState, periodStates } from '@talad/contract';
import type { ReactElement, ReactNode } from 'react';
import { Field } from './form/field';
import { SelectFilter } from './list/filters';
import { defineText, useText } from './text';
import { Badge } from './ui/badge';
import { DayInput } from './ui/day-input';

const text = defineText('period', { state: ['State', 'สถานะ'] });
const tones = { upcoming: 'warning', running: 'good', ended: 'neutral' } as const;

function PeriodBadge({ state }: { state: PeriodState }): ReactElement {
  const t = useText();
  return <Badge tone={tones[state]}>{t(periodStates[state])}</Badge>;
}

export function periodCell({ state }: { state: PeriodState | null }): ReactNode {
  return state && <PeriodBadge state={state} />;
}

export function PeriodFilter(): ReactElement {
  return <SelectFilter name="state" label={text.state} options={periodStates} />;
}

/** A form's `start` and `end`, typed in either era. */
export function PeriodFields(): ReactElement {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      {Object.entries(periodColumns).map(([name, { label }]) => (
        <Field key={name} name={name} label={label}>
          {(control) => <DayInput autoComplete="off" {...control} />}
        </Field>
      ))}
    </div>
  );
}
