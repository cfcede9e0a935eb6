import { coupons, couponTypes } from '@talad/contract';
import type { ReactElement } from 'react';
import { DataTable } from '@/kit/list/data-table';
import { DayRangeFilter } from '@/kit/list/day-filter';
import { SearchFilter, SelectFilter } from '@/kit/list/filters';
import { labelsOf } from '@/kit/list/labels';
import { RowLink } from '@/kit/list/rows';
import { AddButton } from '@/kit/page/buttons';
import { DisabledNotice } from '@/kit/page/disabled-notice';
import { Page } from '@/kit/page/page';
import { periodCell, PeriodFilter } from '@/kit/period';
import { recordLink } from '@/kit/route';
import { couponPaths } from './paths';
import { text } from './text';

export default function CouponList(): ReactElement {
  return (
    <Page
      title={coupons.list.title}
      actions={<AddButton operation={coupons.create} to={couponPaths.add} label={text.add} />}
    >
      <DisabledNotice operations={[coupons.create]} />
      <DataTable
        operation={coupons.list}
        filters={
          <>
            <SearchFilter label={text.search} />
            <PeriodFilter />
            <SelectFilter name="type" label={labelsOf(coupons.list).type} options={couponTypes} />
            <DayRangeFilter />
          </>
        }
        cells={{
          name: ({ id, name }) => <RowLink to={recordLink(couponPaths.detail, id)}>{name}</RowLink>,
          state: periodCell,
        }}
      />
    </Page>
  );
}
