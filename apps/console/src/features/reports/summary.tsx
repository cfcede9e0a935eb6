import { type Column, type Period, periodBefore, type Report, type Summary } from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { ArrowDownRight, ArrowUpRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '@/kit/api/queries';
import { Chart } from '@/kit/chart/chart';
import { formatValue } from '@/kit/list/cell';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { cn } from '@/kit/ui/cn';
import { useToday } from './period';
import { text } from './text';

const STALE_MS = 30 * 60_000;
const percent = new Intl.NumberFormat('en-US', {
  style: 'percent',
  maximumFractionDigits: 1,
  signDisplay: 'exceptZero',
});

/** Asked again often while the index is not whole, and otherwise each minute. */
export function useSummary(report: Report, period: Period, enabled = true): UseQueryResult<Summary> {
  return useApi(report.summary, period, {
    enabled,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      state.data && (!state.data.totals || state.data.index.loading) ? 1500 : 60_000,
  });
}

/** Says how fresh the figures are, or why there are none. */
export function Freshness({
  summary: { index, totals },
  period,
}: {
  summary: Summary;
  period?: Period;
}): ReactElement {
  const t = useText();
  const today = useToday();
  const [opened] = useState(Date.now);
  const at = index.asOf && bangkokDateTime(index.asOf).slice(0, 16);
  if (!totals && at && !index.loading) return <Alert tone="warning">{t(text.behind, { at })}</Alert>;
  if (!totals || !index.asOf || !at) {
    const { done, total, from } = index.loading ?? {};
    return (
      <Alert tone="note">
        {t(text.loading)} {Boolean(total) && t(text.progress, { done, total: total ?? 0 })}{' '}
        {from && from <= today && t(text.wholeFrom, { day: from })}
      </Alert>
    );
  }
  const notes = [t(text.asOf, { at })];
  if (period)
    notes.push(t(period.from === period.to ? text.comparedDay : text.compared, { ...periodBefore(period) }));
  if (period && period.to >= today) notes.push(t(text.notOver));
  return (
    <>
      {opened - Date.parse(index.asOf) > STALE_MS && <Alert tone="warning">{t(text.stale, { at })}</Alert>}
      <p className="text-xs text-muted-foreground tabular-nums">{notes.join(' · ')}</p>
    </>
  );
}

export function Tiles({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-2.5 empty:hidden">
      {children}
    </div>
  );
}

/** One figure, which opens the rows behind it. */
export function Tile({
  label,
  to,
  value,
  note,
  urgent,
}: {
  label: string;
  to: string;
  value: ReactNode;
  note?: ReactNode;
  urgent?: boolean;
}): ReactElement {
  return (
    <Link
      to={to}
      className="grid content-start rounded-lg border bg-card px-3 py-2 shadow-xs hover:border-primary"
    >
      <span className="truncate text-xs text-muted-foreground">{label}</span>
      <span className={cn('text-lg/7 font-semibold tracking-tight tabular-nums', urgent && 'text-warning')}>
        {value}
      </span>
      <span className="flex flex-wrap items-center gap-x-1 text-xs text-muted-foreground tabular-nums">
        {note}
      </span>
    </Link>
  );
}

export function MeasureTile({
  report,
  name,
  summary: { totals, before },
  to,
}: {
  report: Report;
  name: string;
  summary: Summary;
  to: string;
}): ReactElement {
  const t = useText();
  const column = report.list.columns[name] as Column;
  const [now = null, then = null] = [totals?.[name], before?.[name]];
  const change = now !== null && Number(then) > 0 ? Number(now) / Number(then) - 1 : undefined;
  const Arrow = change && change < 0 ? ArrowDownRight : ArrowUpRight;
  const note = then !== null && (
    <>
      {change !== undefined && (
        <span className="flex items-center font-medium text-foreground">
          {change !== 0 && <Arrow className="size-3.5!" />}
          {percent.format(change)}
        </span>
      )}
      {t(text.before, { value: formatValue(then, column) as string })}
    </>
  );
  return (
    <Tile
      label={t(column.label)}
      to={to}
      value={now === null ? t(text.unavailable) : formatValue(now, column)}
      note={note}
    />
  );
}

export function DailyChart({
  report,
  summary: { days },
  label,
}: {
  report: Report;
  summary: Summary;
  label: string;
}): ReactElement {
  const t = useText();
  const { headline } = report;
  const { kind, label: name } = report.list.columns[headline] as Column;
  return (
    <Chart
      kind={days.length > 92 ? 'line' : 'bar'}
      label={label}
      money={kind === 'money'}
      series={[{ key: 'value', name: t(name) }]}
      rows={days.map(({ day, figures }) => ({
        label: day,
        value: figures[headline] === null ? null : Number(figures[headline]),
      }))}
    />
  );
}
