import {
  type Column,
  type Dimension,
  dimensions,
  type Period,
  type Report,
  reportOrders,
  reports,
  type Summary,
} from '@talad/contract';
import { type ReactElement, useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { inputFrom, prefetchList } from '@/kit/list/prefetch-list';
import { RowLink } from '@/kit/list/rows';
import { useListQuery } from '@/kit/list/use-list-query';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { Tabs } from '@/kit/page/tabs';
import { useText } from '@/kit/text';
import { Card } from '@/kit/ui/card';
import { NativeSelect } from '@/kit/ui/input';
import { words } from '@/kit/words';
import { PdfButton } from './pdf-button';
import { PeriodPicker, usePeriod } from './period';
import { OpenOrders } from './report-orders';
import { rowsBehind } from './rows-behind';
import { DailyChart, Freshness, MeasureTile, Tiles, useSummary } from './summary';
import { text } from './text';

/** Every report is this one screen. */
export default function ReportPage(): ReactElement {
  const path = useLocation().pathname.toLowerCase();
  const report = Object.values(reports).find(({ link }) => path.startsWith(link)) as Report;
  const figures = <Figures key={report.link} report={report} asPdf={path.endsWith('pdf')} />;
  return (
    <Page title={report.title}>
      {report === reports.logistics ? (
        <Tabs
          tabs={[
            { id: 'open', label: reportOrders.open.title, content: <OpenOrders /> },
            { id: 'figures', label: text.figures, content: figures },
          ]}
        />
      ) : (
        figures
      )}
    </Page>
  );
}

function Figures({ report, asPdf }: { report: Report; asPdf: boolean }): ReactElement {
  const { values } = useListQuery();
  const period = usePeriod('last30');
  const query = useSummary(report, period);
  // The table is shown only once the summary has come, but need not be asked for after it.
  const [first] = useState(() => inputFrom(report.list, values));
  useEffect(() => prefetchList(report.list, first), [report, first]);
  const by = report.by.find((one) => one === values.by) ?? report.by[0];
  return (
    <>
      <div className="flex flex-wrap justify-between gap-2">
        <PeriodPicker usual="last30" />
        {query.data?.totals && (
          <PdfButton
            report={report}
            filters={{ ...period, by, q: values.q, sort: values.sort }}
            openAtFirst={asPdf}
          />
        )}
      </div>
      <Loaded query={query}>
        {(summary) => (
          <>
            <Freshness summary={summary} period={period} />
            {summary.totals && <Whole report={report} summary={summary} period={period} by={by} />}
          </>
        )}
      </Loaded>
    </>
  );
}

function Whole({
  report,
  summary,
  period,
  by,
}: {
  report: Report;
  summary: Summary;
  period: Period;
  by: Dimension;
}): ReactElement {
  const t = useText();
  const { set } = useListQuery();
  const title = t(text.daily, { name: t((report.list.columns[report.headline] as Column).label) });
  return (
    <>
      <Tiles>
        {report.measures.map((name) => (
          <MeasureTile
            key={name}
            report={report}
            name={name}
            summary={summary}
            to={rowsBehind(report, name, period)}
          />
        ))}
      </Tiles>
      {summary.days.length > 1 && (
        <Card className="grid gap-2 p-3">
          <div className="flex flex-wrap items-baseline gap-x-3">
            <h2 className="font-semibold">{title}</h2>
            <p className="text-xs text-muted-foreground">{t(report.about)}</p>
          </div>
          <DailyChart report={report} summary={summary} label={title} />
        </Card>
      )}
      <div className="flex max-h-full shrink-0 flex-col">
        <DataTable
          operation={report.list}
          filters={
            <>
              <NativeSelect
                aria-label={t(text.groupBy)}
                value={by}
                onChange={({ target }) => set({ by: target.value, q: undefined })}
              >
                {report.by.map((one) => (
                  <option key={one} value={one}>
                    {t(dimensions[one])}
                  </option>
                ))}
              </NativeSelect>
              {by !== 'day' && <SearchFilter label={words.search} />}
            </>
          }
          cells={{
            name: ({ id, name }) =>
              id ? (
                <RowLink to={rowsBehind(report, report.headline, period, { by, id: id as string })}>
                  {name as string}
                </RowLink>
              ) : (
                t(text.unknown)
              ),
          }}
        />
      </div>
    </>
  );
}
