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
  views,
} from '@talad/contract';
import { addDays, bahtText, bangkokDateTime, bangkokDay, parseBaht } from '@talad/thai';
import { orderCalls } from '@talad/upstream';
import { parse } from 'csv-parse/sync';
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
