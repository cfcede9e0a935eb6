import {
  type Column,
  countedStates,
  type Order,
  type Period,
  orders,
  orderStates,
  reportOrders,
  reports,
} from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useLookup } from '@/kit/api/queries';
import { DataTable } from '@/kit/list/data-table';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { PickerFilter } from '@/kit/list/picker-filter';
import { Page } from '@/kit/page/page';
import { Loaded } from '@/kit/page/states';
import { useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';
import { orderCells } from '../orders/order-cells';
import { BusinessFilter } from '../suppliers/business-picker';
import { PeriodPicker, usePeriod, useToday } from './period';
import { Freshness, useSummary } from './summary';
import { text } from './text';

const columns = orders.list.columns as Record<keyof Order, Column>;

export default function ReportOrders(): ReactElement {
  const period = usePeriod('last30');
  return (
    <Page
      title={reportOrders.behind.title}
      back={reports.sales.link}
      actions={<PeriodPicker usual="last30" />}
    >
      <WhenWhole period={period}>
        <DataTable
          operation={reportOrders.behind}
          filters={<Filters states={countedStates} />}
          cells={orderCells}
        />
      </WhenWhole>
    </Page>
  );
}

export function OpenOrders(): ReactElement {
  const t = useText();
  const today = useToday();
  const [now] = useState(() => new Date().toISOString());
  const { unpaid, preparing, shipping } = orderStates;
  return (
    <WhenWhole period={{ from: today, to: today }} everyDay>
      <DataTable
        operation={reportOrders.open}
        filters={
          <>
            <Filters states={{ unpaid, preparing, shipping }} />
            <SelectFilter name="overdue" label={text.due} options={{ yes: text.overdue }} />
          </>
        }
        cells={{
          ...orderCells,
          dueAt: ({ dueAt }) =>
            dueAt && (
              <>
                {bangkokDateTime(dueAt).slice(0, 16)}{' '}
                {dueAt < now && <Badge tone="bad">{t(text.overdue)}</Badge>}
              </>
            ),
        }}
      />
    </WhenWhole>
  );
}

function Filters({ states }: { states: Record<string, typeof text.due> }): ReactElement {
  const provinces = useLookup('provinces').map(({ name }) => ({ id: name, name }));
  return (
    <>
      <SearchFilter label={text.number} />
      <SelectFilter name="state" label={columns.state.label} options={states} />
      <PickerFilter name="province" label={columns.province.label} options={provinces} />
      <BusinessFilter kind="supplier" />
    </>
  );
}

/** Shows its rows, and how fresh they are, once the index holds the period. */
function WhenWhole({
  period,
  everyDay,
  children,
}: {
  period: Period;
  everyDay?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Loaded query={useSummary(reports.logistics, period)}>
      {(summary) => {
        const totals = everyDay && summary.index.loading ? null : summary.totals;
        return (
          <>
            <Freshness summary={{ ...summary, totals }} />
            {totals && children}
          </>
        );
      }}
    </Loaded>
  );
}
