// FAULT_SECONDS and FAULT_SEED choose the run. FAULT_SEED=none makes it a calm one, to watch memory.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { account, auth, brands, suppliers } from '@talad/contract';
import { freePort } from '../../apps/cli/test/trial';
import { Random } from '../../apps/sandbox/src/core/random';
import { type Client, eventually } from '../../apps/server/test/support/client';
import { type Services, startServices } from '../../scripts/services';
import { residentMiB } from '../bench/usage';
import { Cluster } from '../support/cluster';
import { StaffAtWork } from './staff-at-work';

const { FAULT_SECONDS: seconds = '30', FAULT_SEED: seed = '1' } = process.env;
let services: Services;
let talad: Cluster;
let admins: Client[];
let metrics: string;
const starts: Record<string, () => Promise<void>> = {};
const rows = (text: string, values?: unknown[]) => talad.sql(text, values);

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  services = await startServices({});
  talad = await Cluster.on(services, { deadlineMs: 1200, breakerPauseMs: 500, largestPage: 50 });
  await talad.start();
  const [port, metricsPort] = [await freePort(), await freePort()];
  metrics = `http://127.0.0.1:${metricsPort}`;
  const second = {
    PORT: String(port),
    TALAD_METRICS_PORT: String(metricsPort),
    TALAD_TRUSTED_PROXIES: '127.0.0.1',
  };
  Object.assign(starts, {
    server: () => talad.run('server', 'serve'),
    worker: () => talad.run('worker', 'worker'),
    server2: () => talad.run('server2', 'serve', second),
    worker2: () => talad.run('worker2', 'worker'),
  });
  await Promise.all([starts.server2(), starts.worker2()]);
  const admin = await talad.client('admin');
  admins = [admin, admin.at(`http://127.0.0.1:${port}`)];
});

test.afterAll(async () => {
  await talad?.remove();
  await services?.stop();
});

/** Every fault comes once in a seeded order, and then the round starts again. */
async function makeTrouble(until: number) {
  const random = new Random(seed);
  const upstream = (trouble) => async () => {
    await talad.sandbox({ trouble });
    await sleep(1500);
    await talad.sandbox({ trouble: null });
  };
  // A killed process is started again, as its supervisor would. One that dies by itself is not.
  const kill = (name) => async () => {
    await talad.kill(name);
    await starts[name]();
  };
  const faults = [
    ...['slow', 'down', 'malformed', 'forgetful', 'deaf'].map(upstream),
    ...Object.keys(starts).map(kill),
    () => services.postgres.restart(500),
    () => services.redis.restart(2000),
  ];
  do {
    const round = faults
      .map((fault) => ({ fault, place: random.fraction() }))
      .sort((a, b) => a.place - b.place);
    for (const { fault } of round) {
      await sleep(random.between(200, 900));
      expect(talad.ended(), talad.output.slice(-3000)).toEqual([]);
      await fault();
    }
  } while (Date.now() < until);
}

async function watchMemory(until: number) {
  for (
    let minute = 0;
    Date.now() < until + 1000;
    minute++, await sleep(Math.min(60_000, Number(seconds) * 1000))
  ) {
    const sizes = Object.keys(starts).map((name) => [name, Math.round(residentMiB(talad.pidOf(name)))]);
    console.log(JSON.stringify({ minute, residentMiB: Object.fromEntries(sizes) }));
  }
}

test('through crashes, restarts and a misbehaving upstream, nothing is lost, doubled or left unrecorded', async () => {
  const people = new StaffAtWork(admins);
  const calm = new AbortController();
  const until = Date.now() + Number(seconds) * 1000;
  const working = Promise.all(
    Array.from({ length: 8 }, (_, person) => people.work(`${seed} ${person}`, calm.signal)),
  );
  await (seed === 'none' ? watchMemory(until) : makeTrouble(until)).finally(() => calm.abort());
  await working;
  console.log(JSON.stringify(people.answers));
  if (seed !== 'none') expect(people.answers).toHaveProperty('database-down');
  expect([people.brands.size, people.positions.length, people.jobs.length]).not.toContain(0);

  const unfinished = `SELECT id::text FROM "Job" WHERE state IN ('queued', 'running') UNION ALL
    SELECT id::text FROM "AuditEntry" intent WHERE outcome = 'intent' EXCEPT SELECT "intentId"::text FROM "AuditEntry"`;
  await expect.poll(() => rows(unfinished), { timeout: 90_000 }).toEqual([]);

  await test.step('every acknowledged write exists once, and every write that arrived had its intent', async () => {
    const stored =
      await rows(`SELECT "BrandId"::text AS id, "Brandname" AS name, replace("Brandname", ' renamed', '') AS first
      FROM sandbox.brand WHERE "Brandname" LIKE 'Fault %'`);
    const byFirstName = new Map(stored.map((brand) => [brand.first, brand]));
    const logged = new Set(
      (await rows(`SELECT concat_ws(' ', action, outcome, "recordName") AS line FROM "AuditEntry"`)).map(
        ({ line }) => line,
      ),
    );
    const concluded = (action, name) =>
      logged.has(`${action} done ${name}`) || logged.has(`${action} unknown ${name}`);
    expect(byFirstName.size).toBe(stored.length);
    expect(
      [...people.brands].filter(
        ([name, { id }]) => byFirstName.get(name)?.id !== id || !concluded('brand.create', name),
      ),
    ).toEqual([]);
    expect(
      [...people.renamed].filter(
        ([id, name]) =>
          !stored.some((brand) => brand.id === id && brand.name === name) || !concluded('brand.update', name),
      ),
    ).toEqual([]);
    expect(
      stored.filter(
        ({ name, first }) =>
          !logged.has(`brand.create intent ${first}`) ||
          (name !== first && !logged.has(`brand.update intent ${name}`)),
      ),
    ).toEqual([]);

    const positions = (await rows('SELECT name FROM "Position"')).map(({ name }) => name);
    expect(people.positions.filter((name) => !positions.includes(name))).toEqual([]);
    expect([...logged].filter((line) => line.startsWith('position.')).sort()).toEqual(
      positions.map((name) => `position.create done ${name}`).sort(),
    );
  });

  await test.step('every job ended, with a whole file or upstream’s failure', async () => {
    const ended = await rows(
      `SELECT coalesce(job.failure ->> 'code', file.rows::text) AS end FROM "Job" job
      LEFT JOIN "File" file ON file.id = job."fileId" AND file.ready WHERE job.id = ANY($1)`,
      [people.jobs],
    );
    expect([ended.length, ended.filter(({ end }) => !/^(140|upstream-\w+)$/.test(end))]).toEqual([
      people.jobs.length,
      [],
    ]);
  });

  await test.step('the audit log verifies, and every process works without a restart', async () => {
    await eventually(
      () => rows('SELECT FROM "AuditUnsealed"'),
      (left) => left.length === 0,
    );
    expect(await talad.command('audit', 'verify')).toContain('intact');
    expect(talad.ended()).toEqual([]);
    for (const admin of admins) {
      await eventually(async () => (await admin.call(suppliers.list)).ok);
      expect((await admin.export(suppliers.list, { format: 'csv' })).length).toBeGreaterThan(1000);
    }
  });
});

test('metrics are on their own port alone', async () => {
  const [own, outside] = await Promise.all([
    fetch(`${metrics}/metrics`),
    fetch(`${admins[1].origin}/metrics`),
  ]);
  expect(await own.text()).toMatch(
    /talad_request_seconds_count\{method="GET",route="\/api\/suppliers",status="200"\} [1-9][^]*talad_jobs_under_way \d/,
  );
  expect(await outside.text()).not.toContain('talad_request_seconds');
});

test('a forwarded address is believed only from a trusted proxy', async () => {
  const headers = { 'x-forwarded-for': '198.51.100.9, 203.0.113.7' };
  const addresses = [];
  for (const admin of admins) {
    const { headers: reply } = await admin.call(account.endSessions, {}, { headers });
    addresses.push(
      ...(await rows('SELECT ip FROM "AuditEntry" WHERE "requestId" = $1', [reply['x-request-id']])),
    );
  }
  expect(addresses).toEqual([{ ip: '127.0.0.1' }, { ip: '203.0.113.7' }]);
});

test('a server that is asked to stop finishes the write in hand', async () => {
  await admins[0].ok(brands.list);
  await talad.sandbox({ delayMs: 400 });
  const creating = admins[0].call(brands.create, { name: 'In hand' });
  await eventually(
    () => rows('SELECT FROM "WriteClaim" WHERE ending IS NULL'),
    (held) => held.length > 0,
  );
  const status = await talad.kill('server', 'SIGTERM');
  expect([(await creating).status, status]).toEqual([200, 0]);
  expect(await rows(`SELECT outcome FROM "AuditEntry" WHERE "recordName" = 'In hand' ORDER BY id`)).toEqual([
    { outcome: 'intent' },
    { outcome: 'done' },
  ]);
  await admins[1].ok(auth.me);
});
