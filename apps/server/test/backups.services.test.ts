import { execFile } from 'node:child_process';
import { hash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { files, jobs, payouts, schedules } from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import { transactionCalls } from '@talad/upstream';
import { Database, prepareDatabase, Sealer, Verifier } from '../src';
import { FileStore } from '../src/core/files/file-store';
import { addPayable, approve, atRest, itemsOf, prepare, setSeedAside } from './support/payouts';
import { faults, useTalad } from './support/talad';

const talad = useTalad();
const run = promisify(execFile);
const { withdraw, exportKbank } = transactionCalls;
const note = 'A reason';

/** Its owner is no superuser, as with a hosted PostgreSQL. */
async function emptyDatabase() {
  const name = `copy_${randomUUID().replaceAll('-', '')}`;
  await talad.sql(`CREATE ROLE ${name} LOGIN PASSWORD '${name}'`);
  await talad.sql(`CREATE DATABASE ${name} OWNER ${name}`);
  return Object.assign(new URL(`/${name}`, talad.config.databaseUrl), { username: name, password: name })
    .href;
}

/** Starts a server on another database. The sandbox, which is upstream, stays as it is. */
async function moveTo(databaseUrl, keys = {}) {
  talad.config = { ...talad.config, databaseUrl, ...keys };
  await prepareDatabase(talad.config);
  const { app, origin } = await talad.startInstance();
  talad.origin = origin;
  return { app, db: app.get(Database) };
}

test('a restored backup freezes pay-outs until they are reconciled, and repeats nothing that it forgot', async () => {
  let [finance, approver] = await Promise.all([talad.signIn('finance'), talad.signIn('approver')]);
  let worker = await talad.startWorker();
  await setSeedAside(talad);
  const waiting = async (satang) => ({
    ids: await addPayable(talad, [satang]),
    ...(await prepare(finance))[0],
  });
  const effectiveDay = bangkokDay(Date.now());

  const uncollected = await waiting(100);
  const { fileId } = await approve(approver, uncollected);
  const blocked = await waiting(200);
  talad.upstream.once(exportKbank, faults.down);
  await approve(approver, blocked);
  const rejected = await waiting(250);
  await approve(approver, rejected);
  await finance.ok(payouts.settle, { id: rejected.id, bankReference: 'K', rejected: 'all' });
  const again = { ids: [(await itemsOf(talad, rejected.ids))[0].id], resolution: 'pay-again' };
  await finance.ok(payouts.propose, { ...again, note });
  const unapproved = await waiting(300);
  await worker.get(Sealer).sealAll();
  await worker.close();
  const queued = await finance.ok(payouts.reconcile);
  const dump = join(process.env.TEST_SCRATCH, 'talad.dump');
  await run('pg_dump', [
    '--format=custom',
    '--exclude-schema=sandbox',
    `--file=${dump}`,
    talad.config.databaseUrl,
  ]);
  expect((await finance.ok(payouts.summary)).frozen).toBe(false);

  // All of this is paid, and then forgotten.
  worker = await talad.startWorker();
  const bytes = await finance.download(fileId);
  await approver.ok(payouts.remakeFile, { id: blocked.id, source: 'upstream', effectiveDay });
  await atRest(approver, blocked.id);
  await approve(approver, unapproved);
  await approver.ok(payouts.decide, { ...again, accept: true });
  const later = await waiting(400);
  expect(await approve(approver, later)).toMatchObject({ state: 'released', total: '6.50' });
  await worker.close();

  const url = await emptyDatabase();
  await run('pg_restore', ['--no-owner', '--single-transaction', `--dbname=${url}`, dump]);
  const copy = await moveTo(url);
  await talad.startWorker();
  talad.upstream.reset();
  expect((await finance.at(talad.origin).fails(payouts.summary)).status).toBe(401);
  [finance, approver] = await Promise.all(
    [finance, approver].map(({ account }) => talad.signInAs(account, 1)),
  );
  // Only the first start on a copy ends its sessions.
  await prepareDatabase(talad.config);
  expect((await finance.ok(jobs.get, queued)).failure.code).toBe('job-restored');

  const preparation = await finance.ok(payouts.prepare);
  const refusals = await Promise.all([
    approver.fails(payouts.approve, { id: unapproved.id, revision: 1 }),
    approver.fails(payouts.remakeFile, { id: blocked.id, source: 'talad', effectiveDay }),
    approver.fails(payouts.decide, { ...again, accept: true }),
    finance.fails(files.content, { id: fileId }),
    finance.finished(preparation.id).then((job) => job.failure),
    approver.fails(payouts.thaw, { note }),
  ]);
  expect(refusals.map(({ code }) => code)).toEqual([...Array(5).fill('payouts-frozen'), 'not-reconciled']);

  await finance.finished((await finance.ok(payouts.reconcile)).id);
  expect((await approver.ok(payouts.findings, { kind: 'unclaimed' })).items.map((row) => row.id)).toEqual(
    expect.arrayContaining([...unapproved.ids, ...later.ids]),
  );
  await approver.ok(payouts.thaw, { note });
  expect([
    await prepare(finance),
    await itemsOf(copy, [...blocked.ids, ...rejected.ids]),
    await finance.ok(files.get, { id: fileId }),
  ]).toMatchObject([[], Array(2).fill({ reason: 'restored', proposal: null }), { restored: true }]);
  expect([await finance.download(fileId), talad.upstream.received(withdraw)]).toEqual([bytes, []]);
  const next = await waiting(500);
  expect([(await approve(approver, next)).total, next.reference > later.reference]).toEqual(['5.00', true]);
  expect((await copy.app.get(Verifier).verify()).findings).toEqual([]);

  // A disk's snapshot has to be declared. The reconciliation above does not count for it.
  await prepareDatabase(talad.config, { restored: true });
  expect([
    await copy.db.session.count(),
    await copy.db.$queryRaw`SELECT frozen FROM payouts_freeze()`,
  ]).toEqual([0, [{ frozen: true }]]);
}, 120_000);

const releases = join(__dirname, 'releases');

test.each(readdirSync(releases).filter((name) => name.endsWith('.sql')))(
  'the data in %s is migrated and opens whole, also under new keys',
  async (name) => {
    const { keys, account, shown } = JSON.parse(
      readFileSync(join(releases, name.replace('.sql', '.json')), 'utf8'),
    );
    const url = await emptyDatabase();
    // An upgrade keeps its database, so this is no restore.
    const asRecorded = '--command=SELECT public.record_payouts_database()';
    await run('psql', ['--set=ON_ERROR_STOP=1', `--file=${join(releases, name)}`, url]);
    await run('psql', [asRecorded, url]);
    const { app, db } = await moveTo(url, {
      dataKey: randomUUID(),
      auditKey: randomUUID(),
      oldDataKeys: [keys.TALAD_DATA_KEY],
      oldAuditKeys: [keys.TALAD_AUDIT_KEY],
    });

    const verdict = await app.get(Verifier).verify();
    expect([verdict.findings, verdict.rows]).toEqual([[], await db.auditEntry.count()]);
    const finance = await talad.signInAs(account);
    expect({
      batches: (await finance.ok(payouts.batches)).items,
      items: (await finance.ok(payouts.items)).items,
      schedules: (await finance.ok(schedules.list)).items,
      bankFiles: (await finance.ok(files.list, { kind: 'bank' })).items,
    }).toMatchObject(shown);
    expect(hash('sha256', await finance.download(shown.bankFiles[0].id))).toBe(shown.bankFiles[0].sha256);
    // Exports have expired by now, but must still decrypt.
    for (const file of await db.file.findMany())
      expect(hash('sha256', await buffer(app.get(FileStore).read(file, false).content))).toBe(file.sha256);
  },
);
