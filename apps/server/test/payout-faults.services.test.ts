import { setTimeout as sleep } from 'node:timers/promises';
import { files, orders, payouts, schedules, views } from '@talad/contract';
import { readBankFile } from '@talad/kbank';
import { addDays, bangkokDay, parseBaht } from '@talad/thai';
import { transactionCalls } from '@talad/upstream';
import { Redis } from 'ioredis';
import { Random } from '../../sandbox/src/core/random';
import { JobQueue } from '../src/core/jobs/job-queue';
import { Scheduler } from '../src/features/schedules/scheduler';
import { Crashes } from './support/crashes';
import { addPayable, AT_KBANK, AT_SCB, itemsOf, prepare, setSeedAside } from './support/payouts';
import { type Client, eventually, faults, useTalad } from './support/talad';

const talad = useTalad();
let finance: Client, approver: Client, crashes: Crashes, workers;
beforeAll(async () => {
  [finance, approver] = await Promise.all([talad.signIn('finance'), talad.signIn('approver')]);
  await setSeedAside(talad);
  workers = [await talad.startWorker(), await talad.startWorker()];
  crashes = new Crashes(workers);
});

const { list, withdraw, exportKbank } = transactionCalls;
const today = bangkokDay(Date.now());
const note = 'A reason';
let payable = 0;
const lateWrites = [];
const references = new Map<string, string[]>();

async function add(amounts, supplier = AT_KBANK) {
  payable += amounts.reduce((a, b) => a + b);
  return addPayable(talad, amounts, supplier);
}

async function emptyRedis() {
  const redis = new Redis(talad.config.redisUrl);
  // Only this file's queue, since other test files share the server.
  const keys = await redis.keys(`bull:${talad.app.get(JobQueue).name}:*`);
  if (keys.length > 0) await redis.del(keys);
  redis.disconnect();
}

async function expectPromisesKept({ prepared }) {
  const sent = talad.upstream.received(withdraw).map((request) => request.body.StatementTransactionId);
  expect(sent).toEqual([...new Set(sent)]);
  expect(
    await talad.sql('SELECT FROM sandbox.withdrawal GROUP BY "StatementTransactionId" HAVING count(*) > 1'),
  ).toEqual([]);

  // A line is live unless the bank rejected it.
  const bankFiles = await talad.db.file.findMany({
    where: { kind: 'bank', ready: true },
    include: { batch: true },
  });
  for (const { id, batch } of bankFiles.filter((file) => !references.has(file.id))) {
    const { payments } = readBankFile(await finance.download(id));
    expect(payments.reduce((sum, { satang }) => sum + satang, 0)).toBe(Number(batch.satang));
    references.set(
      id,
      payments.map((payment) => payment.reference),
    );
  }
  const live = bankFiles
    .filter(({ batch }) => batch.bankReference !== 'rejected')
    .flatMap(({ id }) => references.get(id));
  expect(live).toEqual([...new Set(live)]);

  const { paid, open, exceptions } = await finance.ok(payouts.summary);
  if (prepared)
    expect(parseBaht(paid.total) + parseBaht(open.total) + parseBaht(exceptions.total)).toBe(payable);
}

/** Restarts any worker that dies, until no job is left. */
async function jobsEnd({ prepared }) {
  for (let turn = 1; ; turn++) {
    const waiting = await talad.db.job.count({ where: { state: { in: ['queued', 'running'] } } });
    if (await crashes.restart()) {
      await expectPromisesKept({ prepared });
      await talad.sql(`UPDATE "Job" SET "leaseUntil" = now() - interval '1 second' WHERE state = 'running'`);
      turn = 0;
    } else if (waiting === 0) return;
    if (turn % 10 === 0) await crashes.offerWaiting();
    await sleep(10);
  }
}

/** Does whatever each batch says is next, as its people would, until all have ended. */
async function payEverything({ afterStart = async () => {}, rejects = () => false } = {}) {
  for (let state; state !== 'done';) {
    const { id } = await finance.ok(payouts.prepare);
    await afterStart();
    await jobsEnd({ prepared: false });
    ({ state } = await finance.finished(id));
  }
  for (let batch; (batch = (await finance.ok(payouts.batches, { state: 'open' })).items[0]);) {
    const { id, next } = batch;
    if (next === 'approve') await approver.ok(payouts.approve, { id, revision: 1 }).then(afterStart);
    if (next === 'resume') await approver.ok(payouts.resume, { id });
    if (next === 'unknown') {
      await Promise.all(lateWrites.splice(0, 1).map((apply) => apply()));
      await approver.ok(payouts.resume, { id });
      await jobsEnd({ prepared: true });
      if ((await finance.ok(payouts.batch, { id })).next === 'unknown')
        await finance.ok(payouts.leaveOutUnknown, { id, note });
    }
    if (next === 'export') {
      const source = (await approver.ok(payouts.batch, { id })).mayExportAgain ? 'upstream' : 'talad';
      await approver.ok(payouts.remakeFile, { id, source, effectiveDay: today });
    }
    if (next === 'collect' || next === 'settle')
      await finance.ok(
        payouts.settle,
        rejects() ? { id, bankReference: 'rejected', rejected: 'all' } : { id, bankReference: 'K' },
      );
    await jobsEnd({ prepared: true });
  }
  await Promise.all(lateWrites.splice(0).map((apply) => apply()));
  await expectPromisesKept({ prepared: true });
}

test('a crash before or after any one commit or upstream call breaks no promise', async () => {
  const endings = new Set();
  for (let point = 0; point === 0 || crashes.countdown < 0; point++) {
    const ids = await add([100 + point, 7]);
    crashes.countdown = point;
    await payEverything();
    for (const item of await itemsOf(talad, ids)) endings.add(item.reason ?? item.state);
  }
  crashes.countdown = Infinity;
  expect(endings).toEqual(new Set(['paid', 'unknown']));
  expect(crashes.points).toEqual(
    new Set(
      ['commit', 'bo-transactions', 'withdraw', 'Kbank'].flatMap((what) => [
        `before ${what}`,
        `after ${what}`,
      ]),
    ),
  );
}, 240_000);

test('nor do crashes together with lost replies, late writes, rejected files and an emptied Redis', async () => {
  const random = new Random('pay-out faults');
  const met = new Set();
  const sometimes = (chance, choices) => (request, apply) => {
    if (!random.chance(chance)) return apply();
    const name = random.pick(choices);
    met.add(name);
    if (name === 'late') lateWrites.push(apply);
    return faults[name === 'late' ? 'dropRequest' : name](request, apply);
  };
  talad.upstream.always(withdraw, sometimes(0.3, ['dropReply', 'dropRequest', 'late']));
  talad.upstream.always(exportKbank, sometimes(0.4, ['dropReply', 'down']));
  talad.upstream.always(list, sometimes(0.1, ['dropReply']));

  for (let round = 0; round < 6; round++) {
    for (const supplier of [AT_KBANK, AT_SCB, 4])
      await add(
        Array.from({ length: 6 }, () => random.between(-2000, 500_000)),
        supplier,
      );
    crashes.countdown = random.between(0, 60);
    await payEverything({ afterStart: emptyRedis, rejects: () => random.chance(0.3) });
    const ids = (await finance.ok(payouts.exceptions, { reason: 'rejected', pageSize: 200 })).items.map(
      (item) => item.id,
    );
    if (ids.length === 0) continue;
    await finance.ok(payouts.propose, { ids, resolution: 'pay-again', note });
    await approver.ok(payouts.decide, { ids, resolution: 'pay-again', accept: true });
  }
  crashes.countdown = Infinity;
  await payEverything();
  expect([...met]).toEqual(expect.arrayContaining(['dropReply', 'dropRequest', 'late']));
}, 240_000);

test('people who prepare at once never share a transaction, and two approvals make one file', async () => {
  const { origin } = await talad.startInstance();
  const makers = [
    finance,
    (await talad.signIn('finance')).at(origin),
    (await talad.signIn('finance')).at(origin),
  ];
  await add(Array(200).fill(100));
  // All have listed before any claims.
  let release;
  const listed = new Promise((resolve) => (release = resolve));
  talad.upstream.always(list, faults.hold(listed));
  const preparing = Promise.all(makers.map((maker) => prepare(maker)));
  await eventually(() => talad.upstream.received(list).length >= makers.length);
  release();
  const batches = (await preparing).flat();
  expect(batches).toMatchObject([{ count: 200 }]);

  const [{ id }] = batches;
  const replies = await Promise.all(
    [approver, approver.at(origin)].map((client) => client.call(payouts.approve, { id, revision: 1 })),
  );
  expect(replies.map((reply) => reply.status).sort()).toEqual([204, 409]);
  await payEverything();
  expect([talad.upstream.received(withdraw).length, talad.upstream.received(exportKbank).length]).toEqual([
    200, 1,
  ]);
});

test('with two workers a schedule fires once, and after three days down makes each missed period once', async () => {
  const view = await finance.ok(views.save, { list: orders.list.path, name: 'All', columns: ['orderNo'] });
  const { id } = await finance.ok(schedules.create, {
    name: 'Daily',
    kind: 'export',
    viewId: view.id,
    period: 'yesterday',
    cadence: 'daily',
    time: '00:00',
  });
  await talad.sql(`UPDATE "Schedule" SET "nextRunAt" = "nextRunAt" - interval '72 hours' WHERE id = $1`, [
    id,
  ]);
  await Promise.all([...workers, ...workers].map((worker) => worker.get(Scheduler).fireDue()));
  await jobsEnd({ prepared: true });
  const { items } = await finance.ok(files.list, { kind: 'export', sort: 'name' });
  expect(items.map((file) => [file.periodFrom, file.periodTo])).toEqual(
    [-3, -2, -1].map((days) => Array(2).fill(addDays(today, days))),
  );
  expect((await finance.ok(schedules.runs, { scheduleId: id })).total).toBe(3);
});
