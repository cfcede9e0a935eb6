import { type Period, periodOf } from '@talad/contract';
import { addDays, bangkokDay, parseDay } from '@talad/thai';
import { type ReactElement, useState } from 'react';
import { DayRangeFilter } from '@/kit/list/day-filter';
import { useListQuery } from '@/kit/list/use-list-query';
import { useText } from '@/kit/text';
import { NativeSelect } from '@/kit/ui/input';
import { text } from './text';

export type Preset = keyof ReturnType<typeof presetsOn>;

function presetsOn(
  today: string,
): Record<'today' | 'yesterday' | 'last7' | 'last30' | 'thisMonth' | 'lastMonth' | 'thisYear', Period> {
  const [yesterday, lastMonthEnd] = [addDays(today, -1), addDays(`${today.slice(0, 8)}01`, -1)];
  return {
    today: { from: today, to: today },
    yesterday: { from: yesterday, to: yesterday },
    last7: { from: addDays(today, -6), to: today },
    last30: periodOf({}, today),
    thisMonth: { from: `${today.slice(0, 8)}01`, to: today },
    lastMonth: { from: `${lastMonthEnd.slice(0, 8)}01`, to: lastMonthEnd },
    thisYear: { from: `${today.slice(0, 5)}01-01`, to: today },
  };
}

export function useToday(): string {
  return useState(() => bangkokDay(Date.now()))[0];
}

/** The days in the address, or else the page's usual ones. */
export function usePeriod(usual: Preset): Period {
  const { values } = useListQuery();
  const today = useToday();
  const [from, to] = [values.from, values.to].map((typed) => parseDay(typed ?? '') ?? undefined);
  return from || to ? periodOf({ from, to }, today) : presetsOn(today)[usual];
}

export function PeriodPicker({ usual }: { usual: Preset }): ReactElement {
  const t = useText();
  const { set } = useListQuery();
  const { from, to } = usePeriod(usual);
  const presets = presetsOn(useToday());
  const names = Object.keys(presets) as Preset[];
  const chosen = [usual, ...names].find((name) => presets[name].from === from && presets[name].to === to);
  return (
    <div className="flex flex-wrap gap-2">
      <NativeSelect
        aria-label={t(text.period)}
        value={chosen ?? ''}
        onChange={({ target }) => set({ ...presets[target.value as Preset] })}
      >
        {!chosen && <option value="">{t(text.custom)}</option>}
        {names.map((name) => (
          <option key={name} value={name}>
            {t(text[name])}
          </option>
        ))}
      </NativeSelect>
      <DayRangeFilter />
    </div>
  );
}
