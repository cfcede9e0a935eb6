import { orders, orderStates } from '@talad/contract';
import type { ReactElement } from 'react';
import { DataTable } from '@/kit/list/data-table';
import { DayRangeFilter } from '@/kit/list/day-filter';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { Page } from '@/kit/page/page';
import { orderCells } from './order-cells';
import { text } from './text';

export default function OrderList(): ReactElement {
  return (
    <Page title={orders.list.title}>
      <DataTable
        operation={orders.list}
        filters={
          <>
            <SearchFilter label={text.search} />
            <SelectFilter name="state" label={text.state} options={orderStates} />
            <DayRangeFilter />
          </>
        }
        cells={orderCells}
      />
    </Page>
  );
}
