import { once } from 'node:events';
import { batches, jobs } from '@talad/contract';
import { stockCalls } from '@talad/upstream';
import { parse } from 'csv-parse/sync';
import { Redis } from 'ioredis';
import { launch } from '../../../scripts/services';
import { eventually, faults, useTalad } from './support/talad';
import { countsOf, previewAssignment, runBatch } from './support/trade';

const talad = useTalad();

test('10,000 pairs survive a killed worker, an emptied Redis and lost replies, each exactly once', async () => {
  await talad.sql('TRUNCATE sandbox.stock');
  const client = await talad.signIn('catalogue');
  const id = await previewAssignment(
    client,
    Array.from({ length: 25 }, (_, index) => index + 1),
    {},
  );
  expect(await countsOf(client, id)).toEqual({ pending: 10_000 });

  // The worker dies with eight calls in flight, of which every other one has been applied.
  const never = new Promise(() => {});
  let [arrived, stuck] = [0, 0];
  for (let call = 0; call < 6; call++) talad.upstream.once(stockCalls.assign, (_, apply) => apply());
  talad.upstream.always(stockCalls.assign, async (_, apply) => {
    if (arrived++ % 2) await apply();
    stuck++;
    return never;
  });
  const job = await client.ok(batches.start, { id });
  expect(await client.ok(jobs.workers)).toEqual({ running: 0 });
  const worker = await launch(process.execPath, ['dist/node/talad.js', 'worker'], /is running/, {
    env: { ...process.env, ...talad.variables },
  });
  try {
    await eventually(() => stuck === 8);
  } finally {
    worker.kill('SIGKILL');
  }
  await once(worker, 'exit');
  const redis = new Redis(process.env.TEST_REDIS_URL);
  await redis.flushall();
  redis.disconnect();

  talad.upstream.reset();
  for (const fault of [faults.dropReply, faults.dropRequest, faults.dropReply, faults.down])
    talad.upstream.once(stockCalls.assign, fault);
  // Stands in for waiting out the dead worker's lease.
  await talad.sql('UPDATE "Job" SET "leaseUntil" = now()');
  await talad.startWorker();
  expect(await client.finished(job.id)).toMatchObject({ state: 'done' });
  const pairs = async () =>
    (await talad.sql(`SELECT "SupplierId" || ' ' || "ProductId" AS pair FROM sandbox.stock`))
      .map(({ pair }) => pair)
      .sort();
  const { done, unknown, ...others } = await countsOf(client, id);
  expect([done, done + unknown, others]).toEqual([(await pairs()).length, 10_000, {}]);
  expect(unknown).toBeGreaterThanOrEqual(6 * 150);

  expect(await runBatch(client, id, 'retry')).toEqual({ done: 10_000 });
  const stored = await pairs();
  expect([stored.length, new Set(stored).size]).toEqual([10_000, 10_000]);
  const report = parse(await client.export(batches.items, { format: 'csv', filters: { batchId: id } }), {
    bom: true,
    columns: true,
  });
  expect(
    report
      .filter((row) => row.Result === 'Done')
      .map((row) => `${row['Supplier id']} ${row['Product id']}`)
      .sort(),
  ).toEqual(stored);
}, 120_000);
