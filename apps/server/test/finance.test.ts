import { buffer } from 'node:stream/consumers';
import {
  brands,
  files,
  isList,
  nextWeekday,
  operations,
  orders,
  payouts,
  periodOfRun,
  runAfter,
  runsFrom,
  schedules,
  transactions,
  views,
} from '@talad/contract';
import { addDays, bahtText, bangkokDateTime, bangkokDay, parseBaht } from '@talad/thai';
import { orderCalls, transactionCalls } from '@talad/upstream';
import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import { writeXlsx } from '../src/core/sheets/xlsx';
import { Scheduler } from '../src/features/schedules/scheduler';
import { type Client, eventually, faults, useTalad } from './support/talad';

const talad = useTalad({ worker: true, upstream: { largestPage: 50 } });
let finance: Client, admin: Client;
beforeAll(async () => {
  [finance, admin] = await Promise.all([talad.signIn('finance'), talad.signIn('admin')]);
});

const records = (bytes) => parse(bytes, { bom: true, columns: true });
const sum = (amounts) => bahtText(amounts.reduce((satang, amount) => satang + parseBaht(amount), 0));
const daysAgo = (days) => addDays(bangkokDay(Date.now()), -days);

describe('orders', () => {
  test('one at 00:30 in Bangkok is on that day in the list and in both exports', async () => {
    await talad.sql(`INSERT INTO sandbox.orders ("OrderNo", "PlacedAt", "OrderStatusCode", "GroceryId", "SupplierId", goods)
      SELECT 'AT ' || at, at::timestamp, 'SHIPPING', 1, 1, 1050
      FROM unnest(ARRAY['2020-04-14 23:59:59', '2020-04-15 00:30:00', '2020-04-15 23:59:59', '2020-04-16 00:00:00']) at`);
    const filters = { from: '15/04/2563', to: '2020-04-15', sort: 'placedAt', state: 'shipping' };
    expect((await finance.ok(orders.list, filters)).items).toMatchObject([
      { placedAt: '2020-04-14T17:30:00.000Z', state: 'shipping' },
      { placedAt: '2020-04-15T16:59:59.000Z' },
    ]);
    expect(
      records(await finance.export(orders.list, { format: 'csv', filters })).map((row) => row.Placed),
    ).toEqual(['2020-04-15 00:30:00', '2020-04-15 23:59:59']);
    const workbook = await new excel.Workbook().xlsx.load(
      await finance.export(orders.list, { format: 'xlsx', filters }),
    );
    expect(workbook.worksheets[0].getCell('B2').value).toEqual(new Date('2020-04-15T00:30:00Z'));
    expect((await finance.ok(files.list)).items[0]).toMatchObject({
      rows: 2,
      total: '21.00',
      periodFrom: '2020-04-15',
      downloadedBy: [finance.account.username],
    });
  });

  test('one has lines that add up and its payments, is found by number, and opens without the assumed call', async () => {
    const support = await talad.signIn('support');
    const [{ id, orderNo, placedAt }] = (await support.ok(orders.list, { state: 'delivered', page: 3 }))
      .items;
    const order = await support.ok(orders.get, { id });
    expect([sum(order.lines.map((line) => line.amount)), order.payments]).toEqual([
      order.subtotal,
      [
        expect.objectContaining({ type: 'PAID', total: order.total }),
        expect.objectContaining({ type: 'PO' }),
      ],
    ]);
    // The number is only a hint.
    for (const number of [orderNo, 'another'])
      expect(await support.ok(orders.get, { id, number })).toEqual(order);
    expect(order.payments[1]).not.toHaveProperty('accountNumber');
    expect((await support.ok(orders.list, { q: orderNo })).items).toMatchObject([{ id }]);
    expect((await support.ok(orders.list, { q: orderNo, state: 'unpaid' })).total).toBe(0);

    const { settings } = talad.config.upstream;
    settings.enabledCalls = [];
    talad.upstream.always(transactionCalls.list, faults.down);
    const plain = await support
      .ok(orders.get, { id, day: bangkokDay(placedAt) })
      .finally(() => (settings.enabledCalls = 'all'));
    expect(plain).toEqual({ ...order, lines: null, payments: null });
  });
});

describe('transactions', () => {
  test('are decrypted and masked, and revealed with a reason', async () => {
    const [{ AccountNumber }] = await talad.sql('SELECT * FROM sandbox.supplier_bank WHERE "SupplierId" = 1');
    const { items } = await finance.ok(transactions.payOut, { supplierId: '1', status: 'READY' });
    expect(
      new Set(items.map((row) => [row.type, row.statusCode, row.bank, row.accountNumber].join())),
    ).toEqual(new Set([`PO,READY,KBANK,•••••••${AccountNumber.slice(-3)}`]));
    expect(items.filter((row) => row.orderId === null)).toHaveLength(2);
    const reply = await admin.call(transactions.reveal, {
      id: items[0].id,
      startedAt: items[0].startedAt,
      reason: 'payment',
    });
    expect([reply.body.accountNumber, await talad.auditOf(reply)]).toMatchObject([
      AccountNumber,
      [{ facts: { reason: 'payment' } }],
    ]);
  });

  describe('120 with one start time, 50 to a page', () => {
    const request = { format: 'csv', filters: { from: '2020-05-01', to: '2020-05-01' } };
    beforeAll(() =>
      talad.sql(`INSERT INTO sandbox.statement ("TransactionTypeCode", "TransactionStatusCode", "SupplierId", "StartedAt", amount)
        SELECT 'PO', 'WITHDRAWN', 1, '2020-05-01 12:00', n FROM generate_series(1, 120) n`),
    );

    /** Serves each page from the rows in an order that has slipped by this many places. */
    const slipping = (slip: (page: number, call: number) => number) => {
      let call = 0;
      talad.upstream.always(transactionCalls.list, async ({ query }, apply) => {
        if (!query.StartDateTime?.startsWith('2020/05/01')) return apply();
        const [page, by] = [Number(query.Page), slip(Number(query.Page), call++)];
        Object.assign(query, { Page: '1', PageSize: '120' });
        const answer = await apply();
        const rows = answer.body.Data.Data;
        answer.body.Data.Data = [...rows.slice(by), ...rows.slice(0, by)].slice((page - 1) * 50, page * 50);
        return answer;
      });
    };

    test('export whole if the order holds for one pass', async () => {
      slipping((page, call) => (call < 3 ? page * 7 : 0));
      const rows = records(await finance.export(transactions.payOut, request));
      expect([rows.length, new Set(rows.map((row) => row.Id)).size]).toEqual([120, 120]);
    });

    test('and otherwise fail, saying why', async () => {
      slipping((page) => page * 7);
      expect(
        await finance.finished((await finance.ok(transactions.payOut.export, request)).id),
      ).toMatchObject({
        state: 'failed',
        fileId: null,
        failure: { code: 'incomplete-list', values: { expected: 120, found: 106 } },
      });
    });
  });

  test('an export is pinned to its start, so that new rows cannot shift it', async () => {
    await finance.export(transactions.payIn, {
      format: 'csv',
      filters: { from: daysAgo(3), status: 'SUCCESS' },
    });
    const ends = talad.upstream
      .received(transactionCalls.list)
      .filter(({ query }) => query.TransactionStatusCode === 'SUCCESS')
      .map(({ query }) => query.EndDateTime);
    expect([ends.length > 1, [...new Set(ends)]]).toEqual([true, [expect.stringMatching(/^20/)]]);
  });
});

test('a workbook goes on to another sheet when one is full, and keeps odd text', async () => {
  const names = ['a\u0001b', '_x0041_', ' line\nbreak ', 'd', 'e'];
  async function* batches() {
    yield* [names.slice(0, 3), [], names.slice(3)].map((some) => some.map((name) => ({ name })));
  }
  const sheet = {
    title: 'A/B & C',
    language: 'en',
    columns: [['name', { label: { en: 'Name' } }]],
    batches: batches(),
  };
  const { worksheets } = await new excel.Workbook().xlsx.load(await buffer(writeXlsx(sheet, 2)));
  expect(worksheets.map((each) => [each.name, ...each.getColumn(1).values.slice(1)])).toEqual([
    ['A B & C', 'Name', 'a_x0001_b', '_x005F_x0041_'],
    ['A B & C 2', 'Name', ' line\nbreak ', 'd'],
    ['A B & C 3', 'Name', 'e'],
  ]);
});

const orderView = {
  list: orders.list.path,
  name: 'Delivered',
  filters: { state: 'delivered' },
  columns: ['orderNo', 'placedAt'],
};

test('a view is private or shared with a role, hidden from those who may not read its list, and checked', async () => {
  const [owner, colleague, sales] = await Promise.all(
    ['support', 'approver', 'sales'].map((role) => talad.signIn(role)),
  );
  const seenBy = async (client) => (await client.ok(views.list)).items.length;
  const { id } = await owner.ok(views.save, orderView);
  expect([await seenBy(owner), await seenBy(colleague)]).toEqual([1, 0]);
  expect((await owner.ok(views.save, { ...orderView, roleId: 'approver' })).id).toBe(id);
  expect([await seenBy(colleague), (await colleague.fails(views.delete, { id })).status]).toEqual([1, 404]);
  await owner.ok(views.save, { ...orderView, roleId: 'sales' });
  expect([await seenBy(sales), (await sales.fails(views.save, orderView)).status]).toEqual([0, 403]);
  expect((await owner.fails(views.save, { ...orderView, filters: { colour: 'red' } })).fields).toEqual([
    { field: 'filters.colour', code: 'unknown-field' },
  ]);
});

test('every list takes a view', async () => {
  const lists = [...operations.values()].filter(isList);
  for (const { path, columns, input } of lists) {
    // Some belong to one record, whose id their screen supplies.
    const required = input.safeParse({}).error?.issues ?? [];
    const filters = Object.fromEntries(required.map((issue) => [issue.path[0], admin.account.id]));
    await admin.ok(views.save, { list: path, name: 'All', filters, columns: Object.keys(columns) });
  }
  expect((await admin.ok(views.list)).items.filter((view) => view.name === 'All')).toHaveLength(lists.length);
});

describe('schedules', () => {
  const daily = { kind: 'export', format: 'csv', period: 'yesterday', cadence: 'daily', time: '00:00' };
  const create = async (client, fields = {}, view = orderView) =>
    client.ok(schedules.create, {
      ...daily,
      name: 'Orders',
      viewId: (await client.ok(views.save, view)).id,
      ...fields,
    });
  const history = (client, scheduleId) =>
    eventually(
      async () => (await client.ok(schedules.runs, { scheduleId })).items,
      (runs) => runs.every((run) => run.finishedAt),
    );
  async function fireAfterDays(days, { id }) {
    await talad.sql(
      `UPDATE "Schedule" SET "nextRunAt" = "nextRunAt" - $2 * interval '24 hours' WHERE id = $1`,
      [id, days],
    );
    await talad.app.get(Scheduler).fireDue();
  }

  test.each([
    [
      { cadence: 'daily', period: 'yesterday' },
      ['2028-01-29', '2028-01-30', '2028-01-31'],
      ['2028-01-30', '2028-01-30'],
    ],
    [
      { cadence: 'weekdays', period: 'since-last' },
      ['2028-01-31', '2028-02-01', '2028-02-02'],
      ['2028-02-01', '2028-02-01'],
    ],
    [
      { cadence: 'weekly', weekday: 7, period: 'last-week' },
      ['2028-01-30', '2028-02-06', '2028-02-13'],
      ['2028-01-31', '2028-02-06'],
    ],
    [
      { cadence: 'monthly', monthDay: 31, period: 'last-month' },
      ['2028-01-31', '2028-02-29', '2028-03-31'],
      ['2028-02-01', '2028-02-29'],
    ],
  ])('%j runs on Bangkok days', (given, days, [from, to]) => {
    const timing = { ...given, time: '00:30' };
    const runs = runsFrom(timing, runAfter(timing, new Date('2028-01-27T17:30:00Z')), 3);
    expect([runs.map(bangkokDateTime), periodOfRun(timing, runs[2])]).toEqual([
      days.map((day) => `${day} 00:30:00`),
      { from, to },
    ]);
  });

  test('a Monday covers the weekend, and the weekday after a Friday is Monday', () => {
    expect(periodOfRun({ cadence: 'weekdays', period: 'since-last' }, new Date('2028-01-31T00:00Z'))).toEqual(
      { from: '2028-01-28', to: '2028-01-30' },
    );
    expect(['2028-01-27', '2028-01-28', '2028-01-29', '2028-01-30'].map(nextWeekday)).toEqual([
      '2028-01-28',
      '2028-01-31',
      '2028-01-31',
      '2028-01-31',
    ]);
  });

  test('a run exports the view over its period, for the owner and the chosen role, and a failed one can be repeated', async () => {
    const [owner, colleague, outsider] = await Promise.all(
      ['finance', 'approver', 'support'].map((role) => talad.signIn(role)),
    );
    const schedule = await create(owner, { roleId: 'approver', period: 'last-week', time: '๗.๓๐' });
    expect(schedule.time).toBe('07:30');
    talad.upstream.always(orderCalls.list, faults.down);
    await owner.ok(schedules.run, { id: schedule.id });
    const [failed] = await history(owner, schedule.id);
    expect(await owner.ok(schedules.get, schedule)).toMatchObject({
      state: 'active',
      lastRun: 'failed',
      failure: { code: 'upstream-down' },
    });

    talad.upstream.reset();
    await owner.ok(schedules.run, { id: schedule.id, repeat: failed.id });
    const [{ fileId, periodFrom: from, periodTo: to }] = await history(owner, schedule.id);
    const { items } = await owner.ok(orders.list, { state: 'delivered', from, to, pageSize: 1000 });
    expect(records(await colleague.download(fileId))).toEqual(
      items.map((order) => ({ 'Order no.': order.orderNo, Placed: bangkokDateTime(order.placedAt) })),
    );
    expect(await owner.ok(files.get, { id: fileId })).toMatchObject({
      name: `Orders_${from}_${to}.csv`,
      total: sum(items.map((order) => order.total)),
    });
    expect([
      (await outsider.fails(files.content, { id: fileId })).status,
      (await admin.fails(schedules.run, { id: schedule.id })).status,
    ]).toEqual([404, 403]);
  });

  test('missed runs over one period become one, and a paused schedule does not run', async () => {
    const owner = await talad.signIn('finance');
    const schedule = await create(owner, { period: 'none' }, { ...orderView, filters: { to: '2001-01-01' } });
    await fireAfterDays(3, schedule);
    await owner.ok(schedules.pause, { id: schedule.id });
    await fireAfterDays(3, schedule);
    expect(await history(owner, schedule.id)).toMatchObject([{ state: 'done' }]);
  });

  test('one stops and says so when its owner loses access, or its view goes', async () => {
    const owner = await talad.signIn('finance');
    const [first, second] = [
      await create(owner),
      await create(owner, { name: 'Other' }, { ...orderView, name: 'Other' }),
    ];
    await owner.ok(views.delete, { id: second.viewId });
    await fireAfterDays(1, second);
    await talad.db.staffRole.deleteMany({ where: { staffId: owner.account.id } });
    await fireAfterDays(1, first);
    expect([await finance.ok(schedules.get, first), await finance.ok(schedules.get, second)]).toMatchObject([
      { state: 'stopped', lastRun: null, nextRunAt: null, failure: { code: 'owner-lost-access' } },
      { state: 'stopped', failure: { code: 'view-gone' } },
    ]);
  });

  test('one is refused a period on a list with no dates, and the sharing of a personal list', async () => {
    const refusal = async (list, fields) => {
      const view = await admin.ok(views.save, { list: list.path, name: 'A', columns: ['name'] });
      return (await admin.fails(schedules.create, { ...daily, name: 'A', viewId: view.id, ...fields }))
        .fields[0].code;
    };
    expect([
      await refusal(brands.list, {}),
      await refusal(files.list, { period: 'none', roleId: 'finance' }),
    ]).toEqual(['no-period', 'personal-list']);
  });

  test('one prepares pay-outs up to its period’s end, which its owner cannot approve', async () => {
    const schedule = await admin.ok(schedules.create, { ...daily, name: 'Pay', kind: 'payouts' });
    await fireAfterDays(1, schedule);
    await history(admin, schedule.id);
    const [batch] = (await admin.ok(payouts.batches)).items;
    expect(bangkokDateTime(batch.cutOff)).toBe(`${daysAgo(1)} 23:59:59`);
    expect((await admin.fails(payouts.approve, { id: batch.id, revision: 1 })).code).toBe('own-request');
  });
});
