import { daysIn, type Page as Rows, type Period, periodOf, reports, type Summary } from '@talad/contract';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '@/kit/api/queries';
import { formatValue } from '@/kit/list/cell';
import { ExportButton } from '@/kit/list/export-button';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useCan } from '@/kit/session';
import { useText } from '@/kit/text';
import { Button } from '@/kit/ui/button';
import { Card, CardHeader } from '@/kit/ui/card';
import { withQuery } from '../reports/paths';
import { PdfButton } from '../reports/pdf-button';
import { PeriodPicker, usePeriod } from '../reports/period';
import { rowsBehind } from '../reports/rows-behind';
import { DailyChart, Freshness, MeasureTile, Tiles, useSummary } from '../reports/summary';
import { Marketplace, Waiting } from './counts';
import { text } from './text';

const { sales, fees, income } = reports;
/** A shorter period is charted with the days that led up to it. */
const SHORTEST_TREND = 14;
const TOP = 7;

export default function Dashboard(): ReactElement {
  const can = useCan();
  return (
    <Page title={text.title}>
      <Waiting />
      {can(sales.summary) && <Trade money={can(fees.summary)} />}
      <Marketplace />
    </Page>
  );
}

function Trade({ money }: { money: boolean }): ReactElement {
  const t = useText();
  const period = usePeriod('today');
  const query = useSummary(sales, period);
  const charged = useSummary(fees, period, money).data;
  const earned = useSummary(income, period, money).data;
  const whole = Boolean(query.data?.totals);
  return (
    <section className="grid gap-2">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="mr-auto font-semibold">{t(text.trade)}</h2>
        <PeriodPicker usual="today" />
        {whole && (
          <ExportButton
            operation={sales.list}
            filters={{ ...period }}
            shownColumns={Object.keys(sales.list.columns)}
          />
        )}
        {whole && <PdfButton report={sales} filters={period} />}
      </div>
      <Loaded query={query}>
        {(summary) => (
          <>
            {summary.totals && (
              <Tiles>
                {['orders', 'sales'].map((name) => (
                  <MeasureTile
                    key={name}
                    report={sales}
                    name={name}
                    summary={summary}
                    to={rowsBehind(sales, name, period)}
                  />
                ))}
                {charged?.totals && (
                  <MeasureTile
                    report={fees}
                    name="fees"
                    summary={charged}
                    to={withQuery(fees.link, { ...period })}
                  />
                )}
                {earned?.totals && (
                  <MeasureTile
                    report={income}
                    name="income"
                    summary={earned}
                    to={withQuery(income.link, { ...period })}
                  />
                )}
              </Tiles>
            )}
            <Freshness summary={charged && !charged.totals ? charged : summary} period={period} />
            {summary.totals && (
              <div className="grid gap-2.5 lg:grid-cols-[3fr_2fr]">
                <Trend
                  period={daysIn(period) < SHORTEST_TREND ? periodOf({ to: period.to }, period.to) : period}
                />
                <TopSuppliers period={period} summary={summary} />
              </div>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}

function Trend({ period }: { period: Period }): ReactElement {
  const t = useText();
  const { data } = useSummary(sales, period);
  const title = t(text.trend, { ...period });
  return (
    <Card className="min-w-0">
      <CardHeader title={title}>
        <Button asChild variant="link" size="sm">
          <Link to={withQuery(sales.link, { ...period })}>{t(text.openReport)}</Link>
        </Button>
      </CardHeader>
      <div className="p-2">
        {data &&
          (data.totals ? (
            <DailyChart report={sales} summary={data} label={title} />
          ) : (
            <Freshness summary={data} />
          ))}
      </div>
    </Card>
  );
}

function TopSuppliers({ period, summary }: { period: Period; summary: Summary }): ReactElement {
  const t = useText();
  // `asOf` is not a filter. It only makes these rows load again together with the totals.
  const input = { ...period, by: 'supplier', pageSize: TOP, asOf: summary.index.asOf };
  const rows = useApi(sales.list, input, { placeholderData: keepPreviousData }).data as
    | Rows<Record<'id' | 'name' | 'sales', string>>
    | undefined;
  return (
    <Card className="min-w-0">
      <CardHeader title={t(text.top)} />
      <ol className="divide-y">
        {rows?.items.map(({ id, name, sales: amount }) => (
          <li key={id}>
            <Link
              to={rowsBehind(sales, 'sales', period, { by: 'supplier', id })}
              className="flex justify-between gap-3 px-4 py-1.5 hover:bg-muted/60"
            >
              <span className="truncate">{name}</span>
              <span className="tabular-nums">{formatValue(amount, { kind: 'money' })}</span>
            </Link>
          </li>
        ))}
      </ol>
    </Card>
  );
}
