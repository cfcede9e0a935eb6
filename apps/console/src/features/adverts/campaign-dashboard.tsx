import { adverts, periodState } from '@talad/contract';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useApi } from '@/kit/api/queries';
import { Chart } from '@/kit/chart/chart';
import { formatValue } from '@/kit/list/cell';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter } from '@/kit/list/filters';
import { useListQuery } from '@/kit/list/use-list-query';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { periodCell, PeriodFilter } from '@/kit/period';
import { useText } from '@/kit/text';
import { Card, CardHeader } from '@/kit/ui/card';
import { Figure } from './figure';
import { UNTIL_READ, useSources } from './sources';
import { text } from './text';

export default function CampaignDashboard(): ReactElement {
  const t = useText();
  const { names } = useSources();
  const state = periodState.safeParse(useListQuery().values.state).data;
  const query = useApi(
    adverts.campaignSummary,
    { state },
    { ...UNTIL_READ, placeholderData: keepPreviousData },
  );
  return (
    <Page title={adverts.results.title} actions={<PeriodFilter />}>
      <Loaded query={query}>
        {({ campaigns, running, budget, visits, best }) => (
          <div className="grid gap-3 lg:grid-cols-[19rem_minmax(0,1fr)]">
            <div className="grid gap-3">
              <Figure label={text.campaigns} note={t(text.running, { count: running })}>
                {formatValue(campaigns, { kind: 'integer' })}
              </Figure>
              <Figure label={text.budget}>{budget && formatValue(budget, { kind: 'money' })}</Figure>
              <Figure label={text.visits} note={t(text.counted)}>
                {visits && formatValue(visits, { kind: 'integer' })}
              </Figure>
            </div>
            <Card>
              <CardHeader title={t(text.best)} />
              <div className="p-3">
                <Chart
                  kind="bar"
                  horizontal
                  label={t(text.best)}
                  rows={best.map((campaign) => ({ label: campaign.name, visits: campaign.visits ?? 0 }))}
                  series={[{ key: 'visits', name: t(text.visits) }]}
                />
              </div>
            </Card>
          </div>
        )}
      </Loaded>
      {!query.isError && (
        <div className="grid shrink-0 grid-cols-1">
          <DataTable
            operation={adverts.results}
            filters={<SearchFilter label={text.search} />}
            cells={{ ...names, state: periodCell }}
          />
        </div>
      )}
    </Page>
  );
}
