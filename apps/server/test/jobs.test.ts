import { setTimeout as sleep } from 'node:timers/promises';
import { files, jobs, suppliers } from '@talad/contract';
import { supplierCalls } from '@talad/upstream';
import { eventually, faults, useTalad } from './support/talad';

const talad = useTalad();
const start = (client) => client.ok(suppliers.list.export, { format: 'csv' });

async function withWorker(run) {
  const worker = await talad.startWorker();
  return run().finally(() => worker.close());
}

test('a job waits for a worker, and survives that worker stopping', async () => {
  const client = await talad.signIn('sales');
  const { id } = await start(client);
  expect((await client.ok(jobs.get, { id })).state).toBe('queued');

  talad.upstream.once(supplierCalls.list, faults.slow(500));
  await withWorker(() => eventually(() => talad.upstream.received(supplierCalls.list).length));
  expect((await client.ok(jobs.get, { id })).state).toBe('queued');
  expect((await withWorker(() => client.finished(id))).state).toBe('done');
  expect(await client.ok(files.list)).toMatchObject({ items: [{ rows: 140 }], total: 1 });
});

test('asked to wait, the server answers when the job ends, or when the wait does', async () => {
  const client = await talad.signIn('sales');
  const { id } = await start(client);
  expect((await client.ok(jobs.get, { id, waitMs: 100 })).state).toBe('queued');
  const waiting = client.ok(jobs.get, { id, waitMs: 5000 });
  await sleep(200);
  await client.ok(jobs.cancel, { id });
  expect((await waiting).state).toBe('cancelled');
  expect((await client.fails(jobs.get, { id, waitMs: 5001 })).code).toBe('invalid-input');
});

test('the time left is told only once a job has found its pace', async () => {
  const client = await talad.signIn('sales');
  const { id } = await start(client);
  const leftAfter = async (ms) => {
    const data = { state: 'running', done: 1, total: 2, startedAt: new Date(Date.now() - ms) };
    await talad.db.job.update({ where: { id }, data });
    return (await client.ok(jobs.get, { id })).secondsLeft;
  };
  expect([await leftAfter(0), Math.round((await leftAfter(3_600_000)) / 60)]).toEqual([null, 60]);
  await client.ok(jobs.cancel, { id });
});

test('a job whose worker died is taken up when its lease runs out, but not for ever', async () => {
  const client = await talad.signIn('sales');
  const started = [await start(client), await start(client)];
  for (const [{ id }, attempt] of [
    [started[0], 1],
    [started[1], 10],
  ]) {
    await talad.db.job.update({
      where: { id },
      data: { state: 'running', attempt, leaseUntil: new Date(Date.now() + 1000) },
    });
  }
  expect(await withWorker(() => Promise.all(started.map(({ id }) => client.finished(id))))).toMatchObject([
    { state: 'done' },
    { state: 'failed', failure: { code: 'job-crashed' } },
  ]);
});

test('a job runs with the permissions that its owner has by then', async () => {
  const client = await talad.signIn('sales');
  const { id } = await start(client);
  await talad.db.staffRole.deleteMany({ where: { staffId: client.account.id } });
  expect((await withWorker(() => client.finished(id))).failure.code).toBe('forbidden');
  expect(talad.upstream.received(supplierCalls.list)).toEqual([]);
});

test('an export’s file needs every permission that its rows needed', async () => {
  const id = await talad.createRole(['jobs.oversee']);
  const client = await talad.signIn(id);
  const job = await client.ok(jobs.list.export, { format: 'csv', filters: { whose: 'everyone' } });
  const { fileId } = await withWorker(() => client.finished(job.id));
  await client.ok(files.get, { id: fileId });
  await talad.db.role.update({ where: { id }, data: { permissions: [] } });
  expect((await client.fails(files.content, { id: fileId })).code).toBe('forbidden');
});

test('one person may have 20 jobs waiting', async () => {
  const client = await talad.signIn('sales');
  for (let count = 0; count < 20; count++) await start(client);
  expect((await client.fails(suppliers.list.export, { format: 'csv' })).code).toBe('too-many-jobs');
});
