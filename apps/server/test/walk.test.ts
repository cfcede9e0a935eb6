import { allPermissions, auth, isList, operations, pathFields, suppliers, system } from '@talad/contract';
import { useExamples } from './support/examples';
import { useTalad } from './support/talad';

const talad = useTalad({ worker: true });

const all = [...operations];
const guarded = all.filter(([, { permission }]) => permission !== 'public');
const afterSignIn = guarded.filter(([, { permission }]) => permission !== 'signing-in');
const permitted = afterSignIn.filter(([, { permission }]) => permission !== 'signed-in');
const anyIds = (operation) => Object.fromEntries(pathFields(operation).map((name) => [name, '1']));

const exampleOf = useExamples(talad);

/** By operation, what the walk was shown without asking to reveal it. */
const shown = new Map<string, string>();

async function callExample(id, operation) {
  const { client, input, file } = await exampleOf(id);
  const reply = await client.call(operation, input, { file });
  if (!/\.reveal/.test(id)) shown.set(id, reply.text);
  return { reply, admin: client };
}

test('only signing in and the health check are open to anyone', () => {
  const open = all.filter(([, { permission }]) => permission === 'public' || permission === 'signing-in');
  expect(open.map(([id]) => id).sort()).toEqual([
    'auth.acceptInvitation',
    'auth.enrolment',
    'auth.login',
    'auth.logout',
    'auth.twoFactor',
    'system.live',
    'system.ready',
  ]);
});

test.each(guarded)('%s answers 401 with no session', async (_, operation) => {
  expect(await talad.client().fails(operation, anyIds(operation))).toMatchObject({
    status: 401,
    code: 'not-signed-in',
  });
});

test('a password alone opens nothing but the second step', async () => {
  const client = await talad.givePassword(await talad.createAccount('admin'));
  for (const [id, operation] of afterSignIn) {
    expect([id, await client.fails(operation, anyIds(operation))]).toMatchObject([
      id,
      { status: 401, code: 'two-factor-required' },
    ]);
  }
});

describe('with every permission but', () => {
  let [roleId, client] = [];
  beforeAll(async () => {
    roleId = await talad.createRole([]);
    client = await talad.signIn(roleId);
  });

  test.each(allPermissions)('%s, its operations answer 403 and record it', async (lacking) => {
    const permissions = allPermissions.filter((permission) => permission !== lacking);
    await talad.db.role.update({ where: { id: roleId }, data: { permissions } });
    for (const [id, operation] of permitted.filter(([, { permission }]) => permission === lacking)) {
      const problem = await client.fails(operation, anyIds(operation));
      expect([id, problem]).toMatchObject([id, { status: 403, code: 'forbidden' }]);
      expect(await talad.auditOf(problem)).toMatchObject([
        { actor: client.account.username, outcome: 'denied', facts: { permission: lacking } },
      ]);
    }
    expect((await client.call(auth.me)).status).toBe(200);
  });
});

async function expectAudited(reply, { audit }) {
  expect(reply.ok || reply.text).toBe(true);
  expect(await talad.auditOf(reply)).toContainEqual(
    expect.objectContaining({ action: audit?.action, outcome: 'done' }),
  );
}

test.each(all.filter(([id, { method, audit }]) => (method !== 'GET' || audit) && !id.endsWith('.export')))(
  '%s leaves an audit row',
  async (id, operation) => expectAudited((await callExample(id, operation)).reply, operation),
);

test.each(all.filter(([, { method, audit }]) => method === 'GET' && !audit))(
  '%s answers',
  async (id, operation) => {
    const { reply } = await callExample(id, operation);
    expect(reply.ok || reply.text).toBe(true);
  },
);

test.each(all.filter(([, operation]) => isList(operation)))(
  '%s exports, on record',
  async (id, operation) => {
    const { reply, admin } = await callExample(`${id}.export`, operation.export);
    await expectAudited(reply, operation.export);
    const job = await admin.finished(reply.body.id);
    expect(job).toMatchObject({ state: 'done', failure: null });
    shown.set(`${id}.export`, String(await admin.download(job.fileId)));
  },
);

test('no reply, export, table or log line of the walk holds personal data in the clear', async () => {
  const columns = await talad.sql(
    `SELECT table_name, column_name FROM information_schema.columns JOIN pg_tables ON (schemaname, tablename) = (table_schema, table_name)
     WHERE table_schema = 'sandbox' AND column_name ~* '^(citizenid|taxid|accountnumber|email|.*phone.*)$'`,
  );
  const values = await talad.sql(
    columns
      .map((column) => `SELECT "${column.column_name}"::text AS value FROM sandbox.${column.table_name}`)
      .join(' UNION '),
  );
  const personal = new Set(values.map(({ value }) => value));
  const foundIn = (text) => (text?.match(/[\w.@]+/g) ?? []).filter((word) => personal.has(word));

  shown.set('log', talad.logLines.join());
  for (const { tablename } of await talad.sql(
    `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`,
  )) {
    const [{ text }] = await talad.sql(
      `SELECT string_agg(stored::text, ' ') AS text FROM "${tablename}" stored`,
    );
    shown.set(tablename, text);
  }
  expect(
    [...shown].flatMap(([place, text]) =>
      foundIn(text)
        .slice(0, 1)
        .map((word) => [place, word]),
    ),
  ).toEqual([]);

  const { client, input } = await exampleOf('suppliers.reveal');
  expect(foundIn((await client.call(suppliers.reveal, input)).text)).not.toEqual([]);
});

test('a write from another site is refused', async () => {
  const admin = await talad.signIn('admin');
  for (const [id, operation] of all.filter(([, { method }]) => method !== 'GET')) {
    const problem = await admin.fails(operation, anyIds(operation), {
      headers: { origin: 'https://elsewhere.example' },
    });
    expect([id, problem.code]).toEqual([id, 'foreign-origin']);
  }
});

test('the OpenAPI document gives every operation its permission', async () => {
  const { paths } = await (await talad.signIn()).ok(system.openApi);
  const described = Object.values(paths).flatMap((methods) => Object.values(methods));
  expect(described.map((operation) => operation.operationId).sort()).toEqual([...operations.keys()].sort());
  expect(['public', 'signed-in', ...allPermissions]).toEqual(
    expect.arrayContaining(described.map((operation) => operation['x-permission'])),
  );
  expect(paths['/api/brands/{id}'].patch).toMatchObject({
    'x-permission': 'catalogue.write',
    parameters: [{ name: 'id', in: 'path' }],
    requestBody: { content: { 'application/json': { schema: { required: ['from', 'to'] } } } },
  });
});
