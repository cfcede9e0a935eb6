import { auth, brands, files, IDEMPOTENCY_HEADER, suppliers } from '@talad/contract';
import { brandCalls, supplierCalls } from '@talad/upstream';
import { Redis } from 'ioredis';
import { prepareDatabase } from '../src';
import { JobQueue } from '../src/core/jobs/job-queue';
import { createDatabase } from './support/database';
import { Client, codeFor, eventually, faults, useTalad } from './support/talad';

const talad = useTalad();
const origins: string[] = [];
beforeAll(async () => {
  origins.push(talad.origin, (await talad.startInstance()).origin);
});

/** Runs `count` calls together, spread over both instances. */
const together = (count, call) =>
  Promise.all(Array.from({ length: count }, (_, index) => call(origins[index % 2], index)));
const tally = (replies) => replies.map((reply) => reply.body.code ?? 'ok').sort();

test('a code is good once, even when requests race', async () => {
  const account = await talad.createAccount();
  const clients = await together(8, () => talad.givePassword(account));
  const code = await codeFor(account);
  const replies = await together(8, (origin, index) =>
    clients[index].at(origin).call(auth.twoFactor, { code }),
  );
  expect(tally(replies)).toEqual([...Array(7).fill('code-used'), 'ok']);
});

test('guesses sent together get five answers, like guesses sent one by one', async () => {
  const account = await talad.createAccount();
  const client = await talad.givePassword(account);
  const passwords = await together(20, (origin) =>
    new Client(origin).call(auth.login, { ...account, password: 'wrong' }),
  );
  expect(tally(passwords)).toEqual([...Array(15).fill('locked'), ...Array(5).fill('wrong-credentials')]);
  const codes = await together(20, (origin) => client.at(origin).call(auth.twoFactor, { code: 'wrong' }));
  expect(tally(codes)).toEqual([...Array(15).fill('locked'), ...Array(5).fill('wrong-code')]);
});

test('creates with one key make one record', async () => {
  const client = await talad.signIn('catalogue');
  const headers = { [IDEMPOTENCY_HEADER]: 'race' };
  const made = await together(10, (origin) =>
    client.at(origin).ok(brands.create, { name: 'Raced' }, { headers }),
  );
  expect([
    new Set(made.map((brand) => brand.id)).size,
    talad.upstream.received(brandCalls.create).length,
  ]).toEqual([1, 1]);
});

test('of edits from one starting value, one wins and the rest conflict', async () => {
  const client = await talad.signIn('catalogue');
  const { id } = await client.ok(brands.create, { name: 'Start' });
  const replies = await together(6, (origin, index) =>
    client.at(origin).call(brands.update, { id, from: { name: 'Start' }, to: { name: `Edit ${index}` } }),
  );
  expect(tally(replies)).toEqual([...Array(5).fill('conflict'), 'ok']);
});

test('processes that start together migrate once', async () => {
  const database = await createDatabase();
  const applied = await together(4, () =>
    prepareDatabase({ ...talad.config, databaseUrl: database.url }),
  ).finally(database.drop);
  expect(applied.filter((names) => names.length > 0)).toHaveLength(1);
});

test('jobs outlive the loss of everything in Redis, and two workers run each one once', async () => {
  const client = await talad.signIn('sales');
  const started = await together(6, (origin) =>
    client.at(origin).ok(suppliers.list.export, { format: 'csv' }),
  );
  const redis = new Redis(talad.config.redisUrl);
  // Only this file's queue, since other test files share the server.
  const keys = () => redis.keys(`bull:${talad.app.get(JobQueue).name}:*`);
  await redis.del(await eventually(keys, (found) => started.every(({ id }) => found.join().includes(id))));
  redis.disconnect();

  talad.upstream.always(supplierCalls.list, faults.slow(200));
  await together(2, () => talad.startWorker());
  await Promise.all(started.map(({ id }) => client.finished(id)));
  expect([(await client.ok(files.list)).total, talad.upstream.received(supplierCalls.list).length]).toEqual([
    6, 6,
  ]);
});
