import { allPermissions, auth, isList, operations, pathFields, system } from '@talad/contract';
import { useExamples } from './support/examples';
import { useTalad } from './support/talad';

const talad = useTalad({ worker: true });

const all = [...operations];
const guarded = all.filter(([, { permission }]) => permission !== 'public');
const afterSignIn = guarded.filter(([, { permission }]) => permission !== 'signing-in');
const permitted = afterSignIn.filter(([, { permission }]) => permission !== 'signed-in');
const anyIds = (operation) => Object.fromEntries(pathFields(operation).map((name) => [name, '1']));

const exampleOf = useExamples(talad);

async function callExample(id, operation) {
  const { client, input, file } = await exampleOf(id);
  return { reply: await client.call(operation, input, { file }), admin: client };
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

test.each(allPermissions)(
  'with every permission but %s, its operations answer 403 and record it',
  async (lacking) => {
    const client = await talad.signIn(
      await talad.createRole(allPermissions.filter((permission) => permission !== lacking)),
    );
    for (const [id, operation] of permitted.filter(([, { permission }]) => permission === lacking)) {
      const problem = await client.fails(operation, anyIds(operation));
      expect([id, problem]).toMatchObject([id, { status: 403, code: 'forbidden' }]);
      expect(await talad.auditOf(problem)).toMatchObject([
        { actor: client.account.username, outcome: 'denied', facts: { permission: lacking } },
      ]);
    }
    expect((await client.call(auth.me)).status).toBe(200);
  },
);

test.each(all.filter(([, { method, audit }]) => method !== 'GET' || audit))(
  '%s leaves an audit row',
  async (id, operation) => {
    const { reply } = await callExample(id, operation);
    expect(reply.ok || reply.text).toBe(true);
    expect(await talad.auditOf(reply)).toContainEqual(
      expect.objectContaining({ action: operation.audit?.action, outcome: 'done' }),
    );
  },
);

test.each(all.filter(([, { method, audit }]) => method === 'GET' && !audit))(
  '%s answers',
  async (id, operation) => {
    const { reply } = await callExample(id, operation);
    expect(reply.ok || reply.text).toBe(true);
  },
);

test.each(all.filter(([, operation]) => isList(operation)))('%s exports', async (id, operation) => {
  const { reply, admin } = await callExample(`${id}.export`, operation.export);
  expect(await admin.finished(reply.body.id)).toMatchObject({ state: 'done', failure: null });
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
