import { type Dimension, type Period, type Report, reports } from '@talad/contract';
import { reportPaths, withQuery } from './paths';

const states: Record<string, string> = {
  unpaid: 'unpaid',
  preparing: 'preparing',
  onItsWay: 'shipping',
  delivered: 'delivered',
  late: 'delivered',
  cancelled: 'cancelled',
};

/** The list of the orders or transactions that make up a figure, for a whole period or one of its groups. */
export function rowsBehind(
  report: Report,
  measure: string,
  period: Period,
  group?: { by: Dimension; id: string },
): string {
  const narrowed =
    group &&
    {
      day: { from: group.id, to: group.id },
      supplier: { supplierId: group.id },
      province: { province: group.id },
    }[group.by];
  const query = { ...period, ...narrowed };
  if (report.ledger === 'orders')
    return withQuery(reportPaths.orders, {
      ...query,
      state: report === reports.sales ? 'counted' : states[measure],
    });
  const paidIn = report === reports.shipping || measure === 'paymentFees';
  return withQuery(paidIn ? '/finance/ordertransaction' : '/finance/transactionout', query);
}
