import { addDays } from '@talad/thai';
import * as z from 'zod';
import { audited } from './core/audit-action';
import { type Bilingual, both, language } from './core/bilingual';
import type { Feature } from './core/feature';
import { day, instant, oneOf, text, upstreamId } from './core/fields';
import { type Column, column, list, type ListOperation } from './core/list';
import { type MenuSeed, sections } from './core/menu';
import { get, type Operation, post } from './core/operation';
import { type Ledger, type Measure, measures } from './measures';
import { orders, orderStates } from './orders';

export const LONGEST_PERIOD_DAYS = 1100;
const USUAL_DAYS = 30;

/** Bangkok days, both included. */
export interface Period {
  from: string;
  to: string;
}

/** By default the last 30 days. */
export function periodOf({ from, to }: Partial<Period>, today: string): Period {
  const last = to ?? (from && from > today ? from : today);
  return { from: from ?? addDays(last, 1 - USUAL_DAYS), to: last };
}

export function daysIn({ from, to }: Period): number {
  return (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1;
}

/** As many days, ending the day before. */
export function periodBefore(period: Period): Period {
  return { from: addDays(period.from, -daysIn(period)), to: addDays(period.from, -1) };
}

export const dimensions = {
  day: both('By day', 'รายวัน'),
  supplier: both('By supplier', 'ตามซัพพลายเออร์'),
  province: both('By province', 'ตามจังหวัด'),
};
export type Dimension = keyof typeof dimensions;

export const ledgerStatus = z.object({
  /** Everything up to this moment has been read. Null until a first pass has ended. */
  asOf: instant.nullable(),
  /** During the first load, which runs back from today: the rows read, and the earliest day that is whole. */
  loading: z
    .object({ done: z.number(), total: z.number().nullable(), from: z.string().nullable() })
    .nullable(),
});
export type LedgerStatus = z.infer<typeof ledgerStatus>;

/** A count, an amount, or null where upstream left out a field that it needs. */
const figure = z.union([z.number(), z.string(), z.null()]);
export type Figures = Record<string, z.infer<typeof figure>>;
const figures = z.record(z.string(), figure);

const period = { from: day.optional(), to: day.optional() };
const periodInput = z.object(period);
const summary = z.object({
  index: ledgerStatus,
  /** Null unless the index holds the whole period. */
  totals: figures.nullable(),
  /** The same for the period before. */
  before: figures.nullable(),
  days: z.array(z.object({ day: z.string(), figures })),
});
export type Summary = z.infer<typeof summary>;

const reportFilters = z.object({
  ...period,
  by: z.enum(['day', 'supplier', 'province']).optional(),
  q: text(200).optional(),
  sort: z.string().max(40).optional(),
});
export type ReportFilters = z.infer<typeof reportFilters>;
const pdfRequest = z.strictObject({ language: language.default('en'), filters: reportFilters.prefault({}) });
const jobStarted = z.object({ id: z.string() });

interface Definition<Of extends Ledger> {
  title: Bilingual;
  /** What is counted, for the page and the PDF. */
  about: Bilingual;
  link: string;
  ledger: Of;
  /** The first is the usual one. */
  by: [Dimension, ...Dimension[]];
  measures: Measure<Of>[];
  /** Charted, and what groups are ranked by. */
  headline: Measure<Of>;
}

export interface Report extends Definition<Ledger> {
  list: ListOperation;
  summary: Operation<typeof periodInput, typeof summary>;
  pdf: Operation<typeof pdfRequest, typeof jobStarted>;
}

function report<Of extends Ledger>(name: string, definition: Definition<Of>): Report {
  const { title, ledger, by } = definition;
  const [path, record] = [`/reports/${name}`, `${name}-report`];
  const permission = ledger === 'orders' ? 'orders.read' : 'transactions.read';
  const each = <Value>(read: (measure: Measure<Of>) => Value): Record<string, Value> =>
    Object.fromEntries(definition.measures.map((measure) => [measure, read(measure)]));
  const rows = list(path, {
    record,
    title,
    permission,
    row: z.object({ id: z.string(), name: z.string().nullable(), ...each(() => figure) }),
    filters: { ...period, by: z.enum(by).optional() },
    columns: {
      name: column('Group', 'กลุ่ม'),
      ...each((measure) => (measures[ledger] as Record<string, Column>)[measure as string] as Column),
    },
  });
  return {
    ...(definition as Definition<Ledger>),
    list: rows,
    summary: get(`${path}/summary`, { permission, input: periodInput, reply: summary }),
    pdf: post(`${path}/pdf`, {
      permission,
      audit: audited(`${record}.pdf`, `export ${title.en.toLowerCase()} as PDF`, `ส่งออก${title.th}เป็น PDF`),
      input: pdfRequest.extend({
        filters: rows.input.omit({ page: true, pageSize: true }).strict().prefault({}),
      }) as never as typeof pdfRequest,
      reply: jobStarted,
    }),
  };
}

const counted = both('Pending and refunded transactions are left out.', 'ไม่รวมธุรกรรมที่รอชำระหรือคืนเงินแล้ว');

export const reports = {
  sales: report('sales', {
    title: both('Sales report', 'รายงานยอดขาย'),
    about: both('Orders by the day they were placed, without cancelled ones.', 'คำสั่งซื้อตามวันที่สั่ง ไม่รวมที่ยกเลิก'),
    link: '/report',
    ledger: 'orders',
    by: ['day', 'supplier', 'province'],
    measures: ['orders', 'goods', 'shipping', 'discounts', 'sales'],
    headline: 'sales',
  }),
  logistics: report('logistics', {
    title: both('Logistics', 'การจัดส่ง'),
    about: both('Where the orders placed in the period now stand.', 'สถานะปัจจุบันของคำสั่งซื้อที่สั่งในช่วงนี้'),
    link: '/logistic',
    ledger: 'orders',
    by: ['province', 'supplier', 'day'],
    measures: ['placed', 'unpaid', 'preparing', 'onItsWay', 'delivered', 'late', 'cancelled'],
    headline: 'placed',
  }),
  fees: report('fees', {
    title: both('Fees', 'ค่าธรรมเนียม'),
    about: both(
      `Service charges on pay-outs, and payment fees on pay-ins. ${counted.en}`,
      `ค่าบริการจากรายการเงินออก และค่าธรรมเนียมชำระเงินจากรายการเงินเข้า ${counted.th}`,
    ),
    link: '/finance/fee',
    ledger: 'transactions',
    by: ['day', 'supplier'],
    measures: ['serviceCharges', 'paymentFees', 'fees'],
    headline: 'fees',
  }),
  shipping: report('shipping', {
    title: both('Shipping and discounts', 'ค่าจัดส่งและส่วนลด'),
    about: both(`From pay-ins. ${counted.en}`, `จากรายการเงินเข้า ${counted.th}`),
    link: '/finance/shipping',
    ledger: 'transactions',
    by: ['day', 'supplier'],
    measures: ['payIns', 'productDiscounts', 'shippingFees', 'shippingDiscounts', 'netShipping'],
    headline: 'netShipping',
  }),
  income: report('income', {
    title: both('Supplier income', 'รายได้ซัพพลายเออร์'),
    about: both(
      `The grand totals of pay-outs, whether paid yet or not. ${counted.en}`,
      `ยอดสุทธิของรายการเงินออก ทั้งที่โอนแล้วและยังไม่โอน ${counted.th}`,
    ),
    link: '/finance/ws-income',
    ledger: 'transactions',
    by: ['supplier', 'day'],
    measures: ['payOuts', 'goodsSold', 'serviceCharges', 'income'],
    headline: 'income',
  }),
};

export const countedStates = { ...orderStates, counted: both('Not cancelled', 'ที่ไม่ถูกยกเลิก') };
const orderColumns = Object.fromEntries(
  Object.entries(orders.list.columns).map(([name, { sortable: _, ...facts }]) => [name, facts]),
);
const orderFilters = { supplierId: upstreamId.optional(), province: text(100).optional() };

/** Orders from the index, by filters that upstream lacks. `q` is the start of an order number. */
export const reportOrders = {
  behind: list('/reports/orders', {
    record: 'report-order',
    title: both('Orders behind a figure', 'คำสั่งซื้อในรายงาน'),
    permission: 'orders.read',
    row: orders.list.row,
    filters: {
      ...period,
      ...orderFilters,
      state: oneOf(countedStates).optional(),
    },
    columns: orderColumns,
  }),
  /** Those that are neither delivered nor cancelled, the earliest due first. */
  open: list('/reports/open-orders', {
    record: 'open-order',
    title: both('Open orders', 'คำสั่งซื้อที่ยังไม่ส่งถึง'),
    permission: 'orders.read',
    row: orders.list.row,
    filters: {
      ...orderFilters,
      state: z.enum(['unpaid', 'preparing', 'shipping']).optional(),
      overdue: z.literal('yes').optional(),
    },
    columns: {
      ...orderColumns,
      placedAt: { ...(orderColumns.placedAt as Column), hidden: true },
      total: { ...(orderColumns.total as Column), hidden: true },
      province: column('Province', 'จังหวัด'),
      dueAt: column('Due', 'กำหนดส่ง', { kind: 'instant' }),
    },
  }),
};

function entry(name: keyof typeof reports, place: Pick<MenuSeed, 'order' | 'icon' | 'parent'>): MenuSeed {
  const { title, link, ledger } = reports[name];
  return {
    id: `${name}-report`,
    title,
    link,
    permission: ledger === 'orders' ? 'orders.read' : 'transactions.read',
    ...place,
  };
}

export const reportFeature: Feature = {
  operations: {
    ...reportOrders,
    ...Object.fromEntries(
      Object.entries(reports).flatMap(([name, declared]): [string, Operation][] => [
        [name, declared.list],
        [`${name}Summary`, declared.summary],
        [`${name}Pdf`, declared.pdf],
      ]),
    ),
  },
  menu: [
    {
      id: 'dashboard',
      order: 10,
      icon: 'dashboard',
      title: both('Dashboard', 'ภาพรวม'),
      link: '/dashboard',
      permission: 'signed-in',
    },
    entry('logistics', { order: 65, icon: 'truck' }),
    entry('sales', { order: 80, icon: 'chart' }),
    entry('fees', { order: 60, icon: 'chart', parent: sections.finance }),
    entry('shipping', { order: 70, icon: 'truck', parent: sections.finance }),
    entry('income', { order: 80, icon: 'factory', parent: sections.finance }),
  ],
};
