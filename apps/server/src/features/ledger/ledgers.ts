import type { Ledger, Measure, Order, Transaction } from '@talad/contract';

/** How one ledger is stored and added up. The SQL is over one of its rows. */
export interface LedgerTable {
  table: string;
  /** All that is kept of a row beside its id and day. None may hold personal data. */
  columns: string[];
  time: string;
  measures: Record<string, string>;
  /** By dimension, a group's key, and an aggregate that names it. */
  groups: Record<string, { key: string; name: string }>;
}

// Null when a field that it needs is missing, which makes the whole sum unavailable.
const unlessCancelled = (value: string): string =>
  `CASE WHEN state = 'cancelled' THEN 0 WHEN state IS NOT NULL THEN ${value} END`;
const inState = (state: string): string => `(state = '${state}')::int`;

const orderMeasures: Record<Measure<'orders'>, string> = {
  orders: unlessCancelled('1'),
  goods: unlessCancelled('subtotal * 100'),
  shipping: unlessCancelled('"shippingFee" * 100'),
  discounts: unlessCancelled('discount * 100'),
  sales: unlessCancelled('total * 100'),
  placed: '1',
  unpaid: inState('unpaid'),
  preparing: inState('preparing'),
  onItsWay: inState('shipping'),
  delivered: inState('delivered'),
  late: `(state = 'delivered' AND "deliveredAt" > "dueAt")::int`,
  cancelled: inState('cancelled'),
};

// An order's figures may stand on both its pay-in and its pay-out, so each is taken from one side only.
const ofType = (type: string) => (value: string) =>
  `CASE WHEN type = '${type}' AND counted THEN ${value} ELSE 0 END`;
const [payIn, payOut] = [ofType('PAID'), ofType('PO')];

const transactionMeasures: Record<Measure<'transactions'>, string> = {
  payIns: payIn('1'),
  payOuts: payOut('1'),
  serviceCharges: payOut('"serviceCharge" * 100'),
  paymentFees: payIn('"paymentFee" * 100'),
  fees: `${payOut('"serviceCharge" * 100')} + ${payIn('"paymentFee" * 100')}`,
  shippingFees: payIn('"shippingFee" * 100'),
  shippingDiscounts: payIn('"shippingDiscount" * 100'),
  netShipping: payIn('("shippingFee" - "shippingDiscount") * 100'),
  productDiscounts: payIn('"productDiscount" * 100'),
  goodsSold: payOut('amount * 100'),
  income: payOut('total * 100'),
};

export const ledgers: Record<Ledger, LedgerTable> = {
  orders: {
    table: 'IndexedOrder',
    columns: [
      'orderNo',
      'placedAt',
      'state',
      'groceryId',
      'grocery',
      'supplierId',
      'supplier',
      'province',
      'dueAt',
      'deliveredAt',
      'subtotal',
      'shippingFee',
      'discount',
      'paymentFee',
      'total',
    ] satisfies (keyof Order)[],
    time: 'placedAt',
    measures: orderMeasures,
    groups: {
      supplier: { key: '"supplierId"', name: 'max(supplier)' },
      province: { key: 'province', name: 'province' },
    },
  },
  transactions: {
    table: 'IndexedTransaction',
    columns: [
      'transactionNo',
      'type',
      'statusCode',
      'status',
      'orderId',
      'orderNo',
      'supplierId',
      'groceryId',
      'name',
      'startedAt',
      'endedAt',
      'amount',
      'productDiscount',
      'shippingFee',
      'shippingDiscount',
      'serviceCharge',
      'paymentFee',
      'total',
    ] satisfies (keyof Transaction)[],
    time: 'startedAt',
    measures: transactionMeasures,
    groups: {
      supplier: {
        key: '"supplierId"',
        // A pay-in names only its grocery.
        name: `coalesce(max(name) FILTER (WHERE type = 'PO'), (SELECT supplier FROM "IndexedOrder" placed
          WHERE placed."supplierId" = found."supplierId" ORDER BY placed.day DESC LIMIT 1))`,
      },
    },
  },
};

export const ledgerNames = Object.keys(ledgers) as Ledger[];

export function quoted(columns: string[], source?: string): string {
  return columns.map((name) => `${source ? `${source}.` : ''}"${name}"`).join();
}
