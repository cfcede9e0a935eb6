import { randomBytes } from 'node:crypto';
import { audit, auditActions, brands, staff } from '@talad/contract';
import { AuditLog, Call, prepareDatabase, Verifier } from '../src';
import { auditRow } from '../src/core/audit/audit-log';
import { INSERT_AUDIT_ROWS } from '../src/core/audit/audit-row';
import { auditStatement } from '../src/features/audit/audit.controller';
import { Sealer } from '../src/features/audit/sealer';
import { useTalad } from './support/talad';

const talad = useTalad();
const action = auditActions.get('brand.create');
const write = (count: number, app = talad.app) =>
  app.get(AuditLog).recordAll(
    new Call(),
    Array.from({ length: count }, (_, index) => ({ action, recordName: `Row ${index}` })),
  );
const seal = (app = talad.app) => app.get(Sealer).sealAll();
const verify = (checkpoint?: string) => talad.app.get(Verifier).verify(checkpoint);
const findings = async (checkpoint?: string) =>
  (await verify(checkpoint)).findings.map(({ kind, id }) => `${kind} ${id}`);
/** As someone who owns the database would: with its triggers off. */
const tamper = (sql: string) =>
  talad.sql(`BEGIN; SET LOCAL session_replication_role = replica; ${sql}; COMMIT`);
const copyOf = (id: string, name = '"recordName"') =>
  `INSERT INTO "AuditEntry" (at, action, "recordType", "recordName", outcome, changes, facts, "requestId", signature)
   SELECT at, action, "recordType", ${name}, outcome, changes, facts, "requestId", signature FROM "AuditEntry" WHERE id = ${id}`;

let ids: string[];
beforeEach(async () => {
  await tamper('TRUNCATE "AuditEntry", "AuditSeal", "AuditUnsealed" RESTART IDENTITY');
  ids = [];
  for (let batch = 0; batch < 3; batch++) {
    ids.push(...(await write(4)));
    await seal();
  }
});

test('the database refuses to change rows or seals', async () => {
  for (const table of ['"AuditEntry"', '"AuditSeal"']) {
    for (const sql of [`UPDATE ${table} SET at = now()`, `DELETE FROM ${table}`, `TRUNCATE ${table}`])
      await expect(talad.sql(sql)).rejects.toThrow('append-only');
  }
});

test('an untouched log verifies, whatever its rows hold, and each checkpoint is in the log stream', async () => {
  const facts = {
    z: 1e21,
    a: [0.1, null, { 10: 'x', 2: undefined, é: '\0\uD800😀' }],
    when: new Date(),
    '': -0,
  };
  await talad.app.get(AuditLog).record(new Call(), { action, recordName: 'น้ำ\0"\\', facts });
  expect(await findings()).toEqual([]);
  await seal();
  const verdict = await verify();
  expect(verdict).toMatchObject({ rows: 13, findings: [] });
  expect(talad.logLines.at(-1)).toContain(verdict.checkpoint);
});

test.each([
  ['at', `at + interval '1 millisecond'`],
  ['actor', `'someone'`],
  ['"actorId"', 'gen_random_uuid()'],
  ['action', `'brand.delete'`],
  ['"recordType"', `'x'`],
  ['"recordId"', `'x'`],
  ['"recordName"', 'NULL'],
  ['outcome', `'refused'`],
  ['changes', `'[{}]'`],
  ['facts', `'{"a":1}'`],
  ['"requestId"', `'x'`],
  ['ip', `'x'`],
  ['"userAgent"', `'x'`],
  ['"intentId"', '1'],
  ['signature', 'NULL'],
])('an altered %s is found', async (column, value) => {
  await tamper(`UPDATE "AuditEntry" SET ${column} = ${value} WHERE id IN (6, 11)`);
  expect(await findings()).toEqual(['altered 6', 'altered 11']);
});

test('a removed row is found, even with another genuine row put in its place', async () => {
  await tamper('DELETE FROM "AuditEntry" WHERE id IN (2, 7)');
  expect(await findings()).toEqual(['removed 2', 'removed 7']);
  const [fresh] = await write(1);
  await tamper(`UPDATE "AuditEntry" SET id = 2 WHERE id = ${fresh}; DELETE FROM "AuditUnsealed"`);
  expect(await findings()).toEqual(['altered 2', 'removed 7']);
});

test('forged and copied rows are found, before and after sealing, queued or not', async () => {
  await talad.sql(copyOf(ids[0], `'Forged'`));
  await talad.sql(copyOf(ids[1]));
  await tamper(copyOf(ids[2], `'Round the queue'`));
  const expected = ['inserted 13', 'inserted 14', 'inserted 15'];
  expect(await findings()).toEqual(expected);
  await seal();
  expect(await findings()).toEqual(expected);
});

test('a batch removed with its seal breaks the chain, as does an edited seal', async () => {
  await tamper('DELETE FROM "AuditSeal" WHERE number = 2; DELETE FROM "AuditEntry" WHERE id BETWEEN 5 AND 8');
  expect(await findings()).toEqual(['seal-broken 2']);
  await tamper(
    'UPDATE "AuditSeal" SET ids = ids[1:3] WHERE number = 1; DELETE FROM "AuditEntry" WHERE id = 4',
  );
  expect(await findings()).toEqual(['seal-broken 1', 'seal-broken 2']);
});

test('a cut-off tail shows against an outside checkpoint, also after the log has grown again', async () => {
  const { checkpoint } = await verify();
  await write(1);
  await seal();
  expect(await findings(checkpoint)).toEqual([]);
  await tamper('DELETE FROM "AuditSeal" WHERE number > 2; DELETE FROM "AuditEntry" WHERE id > 8');
  expect([await findings(), await findings(checkpoint)]).toEqual([[], ['cut-off 3']]);
  await write(1);
  await seal();
  expect(await findings(checkpoint)).toEqual(['cut-off 3']);
});

test('a row that commits after later ones were sealed is sealed too', async () => {
  const slow = await talad.db.pool.connect();
  await slow.query('BEGIN');
  await slow.query(INSERT_AUDIT_ROWS, [talad.app.get(AuditLog).signed([auditRow(new Call(), { action })])]);
  await write(3);
  await seal();
  await slow.query('COMMIT');
  slow.release();
  await seal();
  expect(await verify()).toMatchObject({ rows: 16, findings: [] });
  await tamper('DELETE FROM "AuditEntry" WHERE id = 13');
  expect(await findings()).toEqual(['removed 13']);
});

test('two sealers seal each row once, while rows are written and verified', async () => {
  const other = (await talad.startInstance()).app;
  for (let round = 0; round < 12; round++) {
    const [found] = await Promise.all([
      findings(),
      write(round ? 20 : 4500),
      seal(),
      seal(other),
      write(5, other),
    ]);
    expect(found).toEqual([]);
  }
  await seal();
  const count = await talad.db.auditEntry.count();
  const [{ sealed }] = await talad.sql('SELECT sum(cardinality(ids))::int AS sealed FROM "AuditSeal"');
  expect([sealed, await verify()]).toMatchObject([count, { rows: count, findings: [] }]);
});

test('with audit storage failing, nothing changes here or upstream', async () => {
  const admin = await talad.signIn('admin');
  await talad.sql('ALTER TABLE "AuditEntry" ADD CONSTRAINT broken CHECK (false) NOT VALID');
  const replies = [
    await admin.call(brands.create, { name: 'Unrecorded' }),
    await admin.call(staff.createPosition, { name: 'Unrecorded' }),
  ];
  await talad.sql('ALTER TABLE "AuditEntry" DROP CONSTRAINT broken');
  const writes = talad.upstream.requests.filter(
    ({ method, url }) => method !== 'GET' && url !== '/auth/Login',
  );
  expect([replies.map(({ status }) => status), writes, await talad.db.position.count()]).toEqual([
    [500, 500],
    [],
    0,
  ]);
});

test('of two admins who remove each other at once, one remains', async () => {
  const other = (await talad.startInstance()).origin;
  for (const operation of [staff.disable, staff.delete, staff.update]) {
    const pair = [await talad.signIn('admin'), (await talad.signIn('admin')).at(other)];
    const edit = operation === staff.update && { from: { roleIds: ['admin'] }, to: { roleIds: [] } };
    const replies = await Promise.all(
      pair.map((one, index) => one.call(operation, { id: pair[1 - index].account.id, ...edit })),
    );
    const left = {
      id: { in: pair.map((one) => one.account.id) },
      disabled: false,
      roles: { some: { roleId: 'admin' } },
    };
    expect([replies.filter((reply) => reply.ok).length, await talad.db.staff.count({ where: left })]).toEqual(
      [1, 1],
    );
  }
});

test('every filter and page is planned as an index scan', async () => {
  await tamper(`INSERT INTO "AuditEntry" (at, actor, action, "recordType", "recordId", "recordName", outcome, changes, facts, "requestId")
    SELECT now() - n * interval '1 minute', 'user' || n % 50, 'kind' || n % 10 || '.verb' || n % 7, 'kind' || n % 10, n % 9000,
      'สินค้า ' || n % 9000, CASE WHEN n % 100 = 0 THEN 'denied' ELSE 'done' END, '[]', '{}', md5(n::text)
    FROM generate_series(1, 30000) n`);
  await talad.sql('VACUUM ANALYZE "AuditEntry"');
  const filters = [
    {},
    { actor: 'user7' },
    { action: 'kind1.verb1' },
    { outcome: 'denied' },
    { recordType: 'kind3' },
    { recordId: '77' },
  ];
  for (const filter of [
    ...filters,
    { requestId: 'none' },
    { q: 'ค้า 771' },
    { from: '2020-01-01', to: '2020-01-02' },
  ]) {
    for (const cursor of [undefined, `${Date.now() - 1e9}_20000`]) {
      const { text, values } = auditStatement(audit.list.input.parse({ ...filter, cursor }));
      const plan = JSON.stringify(await talad.sql(`EXPLAIN ${text}`, values));
      expect([filter, /Index Scan/.test(plan), /Seq Scan/.test(plan)]).toEqual([filter, true, false]);
    }
  }
});

test('after the keys are replaced, old rows still verify and old secrets still open', async () => {
  const account = await talad.createAccount();
  const { auditKey, dataKey } = talad.config;
  const fresh = { auditKey: randomBytes(32).toString('hex'), dataKey: randomBytes(32).toString('hex') };
  await expect(prepareDatabase({ ...talad.config, auditKey: fresh.auditKey })).rejects.toThrow(
    'TALAD_OLD_AUDIT_KEYS',
  );
  talad.config = { ...talad.config, ...fresh, oldAuditKeys: [auditKey], oldDataKeys: [dataKey] };
  await prepareDatabase(talad.config);
  const { app, origin } = await talad.startInstance();
  talad.origin = origin;
  await talad.signInAs(account);
  await seal(app);
  expect(await app.get(Verifier).verify()).toMatchObject({ rows: 14, findings: [] });
});
