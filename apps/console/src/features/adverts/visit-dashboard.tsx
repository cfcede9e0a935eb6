import { adverts, advertTitles, failureOf, fieldErrorTexts, type Reply } from '@talad/contract';
import { keepPreviousData } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '@/kit/api/queries';
import { Chart } from '@/kit/chart/chart';
import { formatValue } from '@/kit/list/cell';
import { DayRangeFilter } from '@/kit/list/day-filter';
import { useListQuery } from '@/kit/list/use-list-query';
import { Page } from '@/kit/page/page';
import { Loaded, Notice } from '@/kit/page/states';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Button } from '@/kit/ui/button';
import { Card, CardHeader } from '@/kit/ui/card';
import { Figure } from './figure';
import { SourceFilters, UNTIL_READ, useSources } from './sources';
import { text } from './text';

const percent = new Intl.NumberFormat('en-US', { style: 'percent', signDisplay: 'exceptZero' });

export default function VisitDashboard(): ReactElement {
  const t = useText();
  const { app, channel, from, to } = useListQuery().values;
  const query = useApi(
    adverts.summary,
    { app, channel, from, to },
    { ...UNTIL_READ, placeholderData: keepPreviousData },
  );
  const [mistake] = failureOf(query.error).fields ?? [];
  const period = query.data && { from: query.data.from, to: query.data.to };
  return (
    <Page title={advertTitles.dashboard}>
      <div role="search" className="flex flex-wrap items-center gap-2">
        <SourceFilters />
        <DayRangeFilter />
        {period && (
          <Button asChild variant="link" className="ml-auto">
            <Link
              to={`/advertise?${new URLSearchParams({ ...(app && { app }), ...(channel && { channel }), ...period }).toString()}`}
            >
              {t(adverts.visits.title)}
            </Link>
          </Button>
        )}
      </div>
      {mistake ? (
        <Alert>{t(fieldErrorTexts[mistake.code])}</Alert>
      ) : (
        <Loaded query={query}>{(summary) => <Summary {...summary} />}</Loaded>
      )}
    </Page>
  );
}

function Summary({
  from,
  to,
  visits,
  visitsBefore,
  undated,
  byDay,
  byApp,
  byChannel,
}: Reply<typeof adverts.summary>): ReactElement {
  const t = useText();
  const { names } = useSources();
  const channels = byChannel.map((row) => ({
    label: names.channel({ channel: row.key }) || '–',
    visits: row.visits,
  }));
  const charts = [
    { title: text.byDay, rows: byDay.map((row) => ({ label: row.key, visits: row.visits })), wide: true },
    { title: text.byChannel, rows: channels },
    {
      title: text.byApp,
      rows: byApp.map((row) => ({ label: names.app({ app: row.key }) || '–', visits: row.visits })),
    },
  ];
  return (
    <>
      {undated > 0 && <Alert tone="warning">{t(text.undated, { count: undated })}</Alert>}
      <div className="grid grid-cols-2 gap-3 lg:grid-cols-4">
        <Figure label={text.visits} note={`${from} – ${to}`}>
          {formatValue(visits, { kind: 'integer' })}
        </Figure>
        <Figure
          label={text.before}
          note={
            visitsBefore > 0
              ? t(text.change, { change: percent.format(visits / visitsBefore - 1) })
              : undefined
          }
        >
          {formatValue(visitsBefore, { kind: 'integer' })}
        </Figure>
        <Figure label={text.perDay}>{formatValue(visits / byDay.length, { kind: 'money' })}</Figure>
        <Figure label={text.topChannel}>{channels[0]?.label ?? '–'}</Figure>
      </div>
      {visits === 0 ? (
        <Card>
          <Notice icon={Inbox} title={t(text.noneInPeriod)}>
            {t(text.noVisits)}
          </Notice>
        </Card>
      ) : (
        <div className="grid gap-3 lg:grid-cols-2">
          {charts.map(({ title, rows, wide }) => (
            <Card key={title.en} className={wide ? 'min-w-0 lg:col-span-2' : 'min-w-0'}>
              <CardHeader title={t(title)} />
              <div className="p-3">
                <Chart
                  kind={wide ? 'line' : 'bar'}
                  horizontal={!wide}
                  label={t(title)}
                  rows={rows}
                  series={[{ key: 'visits', name: t(text.visits) }]}
                />
              </div>
            </Card>
          ))}
        </div>
      )}
    </>
  );
}
