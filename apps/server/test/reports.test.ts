import {
  orders,
  reportOrders,
  reports,
  schedules,
  services,
  system,
  transactions,
  views,
} from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import { orderCalls, transactionCalls } from '@talad/upstream';
import { LedgerSync } from '../src';
import { type Client, eventually, faults, useTalad } from './support/talad';

// Small pages, so that a day takes several.
const talad = useTalad({ worker: true, upstream: { largestPage: 40 } });
const today = bangkokDay(Date.now());
const ago = (days: number) => addDays(today, -days);
const everything = { from: ago(999), to: today };
let admin: Client;

beforeAll(async () => {
  admin = await talad.signIn('admin');
  // Three weeks are enough, with one order and its pay-in long before them.
  await talad.sql(`
    UPDATE sandbox.orders SET "PlacedAt" = '${ago(700)} 00:30' WHERE "Seq" = (SELECT max("Seq") FROM sandbox.orders WHERE "PlacedAt" < '${ago(21)}');
    UPDATE sandbox.statement SET "StartedAt" = '${ago(700)} 23:59:59' WHERE "StatementTransactionId" = 1;
    DELETE FROM sandbox.orders WHERE "PlacedAt" BETWEEN '${ago(699)}' AND '${ago(21)}';
    DELETE FROM sandbox.statement WHERE "StartedAt" BETWEEN '${ago(699)}' AND '${ago(21)}'`);
});

/** Makes every walk due, and takes steps until they have ended or failed. */
async function sync(reaches = ['today', 'recent', 'all']) {
  await talad.sql(
    `UPDATE "LedgerPass" SET "busyUntil" = 'epoch', "asOf" = "asOf" - interval '25 hours' WHERE reach = ANY($1)`,
    [reaches],
  );
  await talad.app.get(LedgerSync).catchUp();
}

// Summed from the sandbox's own satang, and so by nothing that the index uses.
const ordersWhere = (test: string, value = '1') => ['orders', '"PlacedAt"', test, value];
const sold = (value?: string) => ordersWhere(`"OrderStatusCode" <> 'CANCELLED'`, value);
const inState = (code: string) => ordersWhere(`"OrderStatusCode" = '${code}'`);
const moved = (type: string, value = '1') => [
  'statement',
  '"StartedAt"',
  `"TransactionTypeCode" LIKE '${type}' AND "TransactionStatusCode" NOT IN ('PENDING', 'REFUNDED')`,
  value,
];
const independent = {
  orders: sold(),
  goods: sold('goods'),
  shipping: sold('shipping'),
  discounts: sold('goods_discount + shipping_discount'),
  sales: sold('goods + shipping - goods_discount - shipping_discount + fee'),
  placed: ordersWhere('true'),
  unpaid: inState('WAIT_PAYMENT'),
  preparing: inState('PREPARING'),
  onItsWay: inState('SHIPPING'),
  delivered: inState('DELIVERED'),
  late: ordersWhere(`"OrderStatusCode" = 'DELIVERED' AND delivered > due`),
  cancelled: inState('CANCELLED'),
  payIns: moved('PAID'),
  payOuts: moved('PO'),
  serviceCharges: moved('PO', 'service'),
  paymentFees: moved('PAID', 'fee'),
  fees: moved('%', 'service + fee'),
  shippingFees: moved('PAID', 'shipping'),
  shippingDiscounts: moved('PAID', 'shipping_discount'),
  netShipping: moved('PAID', 'shipping - shipping_discount'),
  productDiscounts: moved('PAID', 'goods_discount'),
  goodsSold: moved('PO', 'amount'),
  income: moved('PO', 'amount - goods_discount + shipping - shipping_discount - service + fee'),
};
async function upstreamSum(measure: string, { from, to }, also = 'true') {
  const [table, time, test, value] = independent[measure];
  const where = `${test} AND ${also} AND ${time}::date BETWEEN '${from}' AND '${to}'`;
  return Number(
    (await talad.sql(`SELECT coalesce(sum(${value}), 0) AS sum FROM sandbox.${table} WHERE ${where}`))[0].sum,
  );
}
const whole = (figure) => Number(String(figure).replace('.', ''));

async function expectEveryTotal() {
  for (const period of [everything, { from: ago(9), to: ago(3) }]) {
    for (const report of Object.values(reports)) {
      const { totals, days } = await admin.ok(report.summary, period);
      const groupings = await Promise.all(
        report.by.map((by) => admin.ok(report.list, { ...period, by, pageSize: 1000 })),
      );
      for (const measure of report.measures) {
        const sums = [[totals], days.map((day) => day.figures), ...groupings.map(({ items }) => items)].map(
          (rows) => rows.reduce((sum, row) => sum + whole(row[measure]), 0),
        );
        expect([measure, new Set(sums)]).toEqual([measure, new Set([await upstreamSum(measure, period)])]);
      }
      const [top] = groupings[report.by.indexOf('supplier')].items;
      expect(whole(top[report.headline])).toBe(
        await upstreamSum(report.headline, period, `"SupplierId" = ${top.id}`),
      );
    }
  }
}

test('a first load that is cut short gives totals only for the days that it has, and resumes', async () => {
  expect(await admin.ok(reports.sales.summary)).toMatchObject({
    totals: null,
    days: [],
    index: { asOf: null },
  });
  talad.upstream.always(orderCalls.list, (request, apply) =>
    request.query.Start === ago(10) ? faults.down() : apply(),
  );
  await sync();
  expect(await admin.ok(reports.sales.summary)).toMatchObject({
    totals: null,
    index: { loading: { from: ago(9) } },
  });
  expect(await admin.ok(reports.sales.summary, { from: ago(9) })).toMatchObject({
    totals: { orders: expect.any(Number) },
    before: null,
  });
  expect([(await admin.fails(reports.sales.list)).code, (await admin.fails(reportOrders.open)).code]).toEqual(
    ['index-incomplete', 'index-incomplete'],
  );
  const job = await admin.finished((await admin.ok(reports.sales.list.export, { format: 'csv' })).id);
  expect(job).toMatchObject({ state: 'failed', failure: { code: 'index-incomplete' } });
  expect((await admin.ok(system.status)).index).toContainEqual(
    expect.objectContaining({ name: 'orders', failure: { code: 'upstream-down', service: 'order' } }),
  );

  talad.upstream.reset();
  await sync(['all']);
  const days = new Set(talad.upstream.received(orderCalls.list).flatMap(({ query }) => query.Start ?? []));
  expect([days.has(ago(9)), days.has(ago(700)), days.size < 20]).toEqual([false, true, true]);
  await expectEveryTotal();
});

test('the index holds no personal data', async () => {
  const [party] =
    await talad.sql(`SELECT "CitizenId", "TaxId", "Email", "Phoneno", "AccountNumber", "ContactName"
    FROM sandbox.supplier JOIN sandbox.supplier_bank USING ("SupplierId") WHERE "SupplierId" = 1`);
  const kept = JSON.stringify(
    await talad.sql(
      `SELECT * FROM "IndexedTransaction" JOIN "IndexedOrder" USING ("orderNo") WHERE "IndexedOrder"."supplierId" = '1'`,
    ),
  );
  expect([kept.length > 1000, Object.values(party).filter((value) => value && kept.includes(value))]).toEqual(
    [true, []],
  );
});

test('a pass that reads only part of a day removes nothing', async () => {
  const before = await admin.ok(reports.fees.summary, everything);
  talad.upstream.always(transactionCalls.list, async (request, apply) => {
    const answer = await apply();
    if (request.query.StartDateTime) answer.body.Data.Data.pop();
    return answer;
  });
  await sync();
  expect(
    await talad.sql(
      `SELECT failure ->> 'code' AS code FROM "LedgerPass" WHERE ledger = 'transactions' AND reach = 'all'`,
    ),
  ).toEqual([{ code: 'incomplete-list' }]);
  const period = { from: everything.from, to: ago(3) };
  expect((await admin.ok(reports.fees.summary, period)).days).toEqual(before.days.slice(0, -3));
  expect((await admin.ok(reports.fees.summary, everything)).totals).toBeNull();
  talad.upstream.reset();
  await sync();
});

test('after rows change, move and disappear upstream, a full pass makes every total right again', async () => {
  await talad.sql(`
    UPDATE sandbox.orders SET goods = goods + 1, "OrderStatusCode" = 'CANCELLED' WHERE "Seq" % 11 = 0;
    UPDATE sandbox.orders SET goods = goods + 7, "SupplierId" = 3 WHERE "Seq" % 13 = 0;
    UPDATE sandbox.orders SET "PlacedAt" = least("PlacedAt" + interval '1 day' * ("Seq" % 9 - 4), '${ago(1)}') WHERE "Seq" % 7 = 0;
    DELETE FROM sandbox.orders WHERE "Seq" % 17 = 0 OR "PlacedAt" < '${ago(18)}' OR "PlacedAt"::date IN ('${ago(5)}', '${ago(6)}');
    UPDATE sandbox.statement SET amount = amount + 1, "StartedAt" = "StartedAt" - interval '50 hours' WHERE "StatementTransactionId" % 5 = 0;
    DELETE FROM sandbox.statement WHERE "StatementTransactionId" % 9 = 1`);
  await sync();
  await expectEveryTotal();
});

test('our own withdrawal counts at once', async () => {
  const period = { from: ago(20), to: ago(1) };
  const [{ id, startedAt, total }] = (await admin.ok(transactions.payOut, { ...period, status: 'WITHDRAWN' }))
    .items;
  const income = async () => whole((await admin.ok(reports.income.summary, period)).totals.income);
  const before = await income();
  await admin.ok(transactions.withdraw, { id, startedAt, ...period, status: 'REFUNDED' });
  expect(await eventually(income, (now) => now !== before)).toBe(before - whole(total));
});

test.each(['-income', 'payOuts'])('small pages of groups by %s follow the whole order', async (sort) => {
  const idsOf = async (paging) =>
    (await admin.ok(reports.income.list, { ...everything, sort, ...paging })).items.map(({ id }) => id);
  const all = await idsOf({ pageSize: 1000 });
  const pages = await Promise.all([1, 2, 3].map((page) => idsOf({ page, pageSize: 7 })));
  expect([all.length > 50, pages.flat()]).toEqual([true, all.slice(0, 21)]);
});

test('a figure’s rows add up to it, and open orders come overdue first', async () => {
  const [{ id: province, sales }] = (await admin.ok(reports.sales.list, { by: 'province' })).items;
  const { items } = await admin.ok(reportOrders.behind, { province, state: 'counted', pageSize: 1000 });
  expect(items.reduce((sum, order) => sum + whole(order.total), 0)).toBe(whole(sales));
  expect((await admin.ok(reportOrders.behind, { q: items[0].orderNo.toLowerCase() })).items).toEqual([
    items[0],
  ]);

  const open = await admin.ok(reportOrders.open, { pageSize: 1000 });
  const dues = open.items.map((order) => order.dueAt);
  expect([dues, open.total]).toEqual([
    dues.toSorted(),
    await upstreamSum('placed', everything, `"OrderStatusCode" NOT IN ('DELIVERED', 'CANCELLED')`),
  ]);
});

test('the order list finds the start of a number in the index, without asking upstream', async () => {
  const [order] = (await admin.ok(orders.list, { to: ago(2) })).items;
  talad.upstream.reset();
  const { items } = await admin.ok(orders.list, { q: order.orderNo.slice(0, -1).toLowerCase() });
  expect([items.find(({ id }) => id === order.id), talad.upstream.requests]).toEqual([order, []]);
});

test('a report’s view can be scheduled, and the schedule’s period replaces its own', async () => {
  const { list } = reports.fees;
  const filters = { by: 'supplier', from: ago(9), to: ago(8) };
  const view = await admin.ok(views.save, {
    list: list.path,
    name: 'Fees',
    filters,
    columns: ['name', 'fees'],
  });
  const timing = { period: 'yesterday', cadence: 'daily', time: '07:00' };
  const { id } = await admin.ok(schedules.create, {
    ...timing,
    name: 'Fees',
    kind: 'export',
    format: 'csv',
    viewId: view.id,
  });
  const { fileId } = await admin.finished((await admin.ok(schedules.run, { id })).id);
  const lines = (await admin.download(fileId)).toString().trim().split(/\r?\n/).slice(1);
  expect(lines.reduce((sum, line) => sum + whole(line.split(',').at(-1)), 0)).toBe(
    whole((await admin.ok(reports.fees.summary, { from: ago(1), to: ago(1) })).totals.fees),
  );
});

test('a report exports as a sheet and as a PDF, and an impossible period is refused', async () => {
  const filters = { from: ago(3), to: ago(1) };
  const lines = (await admin.export(reports.fees.list, { format: 'csv', filters }))
    .toString()
    .trim()
    .split(/\r?\n/);
  expect([lines.length, lines[1].split(',').at(-1)]).toEqual([
    4,
    (await admin.ok(reports.fees.summary, { from: ago(1), to: ago(1) })).totals.fees,
  ]);
  const job = await admin.finished((await admin.ok(reports.income.pdf, { language: 'th', filters })).id);
  expect((await admin.download(job.fileId)).toString('latin1', 0, 5)).toBe('%PDF-');
  expect([
    (await admin.fails(reports.sales.summary, { from: today, to: ago(1) })).fields,
    (await admin.fails(reports.sales.summary, { from: '1950-01-01' })).code,
  ]).toEqual([[{ field: 'to', code: 'before-start' }], 'period-too-long']);
});

test('a figure whose field upstream leaves out is unavailable, and never zero', async () => {
  talad.upstream.always(orderCalls.list, async (_, apply) => {
    const answer = await apply();
    for (const order of answer.body.Data.Data) delete order.ShippingFee;
    return answer;
  });
  await sync(['today', 'recent']);
  const { totals } = await admin.ok(reports.sales.summary);
  const [top] = (await admin.ok(reports.sales.list, { by: 'supplier' })).items;
  expect([totals.shipping, top.shipping, whole(totals.sales)]).toEqual([
    null,
    null,
    await upstreamSum('sales', { from: ago(29), to: today }),
  ]);
});

test('the status page’s probes reach every service that has a read, and name the one that is down', async () => {
  talad.upstream.always(orderCalls.list, faults.down);
  const probes = await Promise.all(
    Object.keys(services).map(async (service) => ({
      service,
      ...(await admin.ok(system.probe, { service })),
    })),
  );
  expect(probes.filter(({ ms, failure }) => ms === null || failure)).toMatchObject([
    { service: 'email', ms: null },
    { service: 'order', failure: { code: 'upstream-down' } },
  ]);
  expect(await admin.ok(system.status)).toMatchObject({ workers: 1, queue: { reachable: true } });
});
