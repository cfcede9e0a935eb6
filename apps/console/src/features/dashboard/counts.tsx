import {
  alcohol,
  brands,
  coupons,
  jobs,
  surveys,
  files,
  groceries,
  type ListOperation,
  type Page,
  payouts,
  products,
  reportOrders,
  reports,
  suppliers,
} from '@talad/contract';
import type { ReactElement, ReactNode } from 'react';
import { useApi } from '@/kit/api/queries';
import { formatValue } from '@/kit/list/cell';
import { useCan } from '@/kit/session';
import { type Phrase, useText } from '@/kit/text';
import { withQuery } from '../reports/paths';
import { useToday } from '../reports/period';
import { Tile, Tiles, useSummary } from '../reports/summary';
import { text as reportText } from '../reports/text';
import { text } from './text';

/** A tile is the total of a list, under the same filters with which it opens that list. */
type Count = [list: ListOperation, path: string, filters?: Record<string, string>, label?: Phrase];

const waiting: Count[] = [
  [payouts.batches, '/finance/payouts', { state: 'open' }, text.openBatches],
  [payouts.exceptions, '/finance/payouts', { tab: 'exceptions' }, text.exceptions],
  [alcohol.supplier.list, '/wholesale/document', { status: 'pending' }, text.supplierAlcohol],
  [alcohol.grocery.list, '/grocery/document', { status: 'pending' }, text.groceryAlcohol],
  [reportOrders.open, '/logistic', { overdue: 'yes' }, text.overdue],
  [files.list, '/files', { state: 'new' }, text.newFiles],
  [jobs.list, '/jobs', { state: 'failed' }, text.failedJobs],
];

const marketplace: Count[] = [
  [suppliers.list, '/wholesale/seller'],
  [groceries.list, '/grocery/grocerys'],
  [products.list, '/product'],
  [brands.list, '/brand'],
  [surveys.list, '/sales/storesurvey'],
  [coupons.list, '/coupon/platform-coupons', { state: 'running' }, text.runningCoupons],
];

export function Waiting(): ReactNode {
  return <Counts title={text.waiting} counts={waiting} urgent />;
}

export function Marketplace(): ReactNode {
  return <Counts title={text.marketplace} counts={marketplace} />;
}

function Counts({ title, counts, urgent }: { title: Phrase; counts: Count[]; urgent?: boolean }): ReactNode {
  const t = useText();
  const can = useCan();
  const allowed = counts.filter(([list]) => can(list));
  return (
    allowed.length > 0 && (
      <section className="grid gap-1.5">
        <h2 className="font-semibold">{t(title)}</h2>
        <Tiles>
          {allowed.map((count) => (
            <CountTile key={count[0].path} count={count} urgent={urgent} />
          ))}
        </Tiles>
      </section>
    )
  );
}

function CountTile({
  count: [list, path, filters = {}, label = list.title],
  urgent,
}: {
  count: Count;
  urgent?: boolean;
}): ReactElement {
  const t = useText();
  const { tab: _, ...query } = filters;
  const fromIndex = useIndexIsWhole(list === reportOrders.open);
  const { data, isError } = useApi(
    list,
    { ...query, pageSize: 1 },
    { meta: { quiet: true }, refetchInterval: 60_000, enabled: fromIndex },
  );
  const total = (data as Page<unknown> | undefined)?.total;
  const value = isError
    ? t(reportText.unavailable)
    : total === undefined
      ? '…'
      : formatValue(total, { kind: 'integer' });
  return (
    <Tile label={t(label)} to={withQuery(path, filters)} value={value} urgent={urgent && Boolean(total)} />
  );
}

/** Always true when it does not matter. */
function useIndexIsWhole(matters: boolean): boolean {
  const today = useToday();
  const { data } = useSummary(reports.logistics, { from: today, to: today }, matters);
  return !matters || Boolean(data?.totals && !data.index.loading);
}
