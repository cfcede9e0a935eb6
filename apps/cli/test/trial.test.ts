import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { auth, brands, files } from '@talad/contract';
import { generate } from 'otplib';
import { Client, eventually } from '../../server/test/support/client';
import { freePort, Trial } from './trial';

jest.setTimeout(120_000);

const folder = join(process.env.TEST_SCRATCH, 'a trial’s data');
let trial: Trial;
let admin: Client;

function talad(args, env = {}) {
  return spawnSync(process.execPath, ['dist/node/talad.js', ...args], {
    env: { ...process.env, ...trial.env, ...env },
    encoding: 'utf8',
  });
}

function isAlive(pid) {
  // A process that has ended but has not been reaped still has an id.
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
}

beforeAll(async () => {
  trial = new Trial(folder, await freePort());
  await trial.start();
  admin = new Client(trial.origin);
  await admin.ok(auth.login, trial.accounts()[0]);
  await admin.ok(auth.twoFactor, { code: talad(['code', 'admin']).stdout.trim() });
});
afterAll(() => trial.stop());

test('it says how to sign in, and keeps one private account for each role', () => {
  expect(trial.output).toContain(trial.origin);
  expect(trial.output).toContain(trial.accounts()[0].password);
  expect(trial.accounts().map(({ username }) => username)).toEqual([
    'admin',
    'finance',
    'approver',
    'support',
    'catalogue',
    'sales',
    'marketing',
  ]);
  expect(statSync(join(folder, 'accounts.json')).mode & 0o777).toBe(0o600);
});

// Other programs rely on these addresses and names, so they are written out and not taken from the contract.
test('the published interface holds', async () => {
  let cookie = '';
  async function send(path, body?, type = 'application/json') {
    const reply = await fetch(`${trial.origin}/api${path}`, {
      headers: { cookie, ...(body && { 'content-type': type }) },
      ...(body !== undefined && {
        method: 'POST',
        body: type === 'text/csv' ? body : body && JSON.stringify(body),
      }),
    });
    cookie = reply.headers.get('set-cookie')?.split(';')[0] ?? cookie;
    return reply;
  }
  const json = async (...request: Parameters<typeof send>) => (await send(...request)).json();
  const text = expect.stringMatching(/./);

  expect((await send('/health/ready')).status).toBe(200);
  const { username, password, totpSecret } = trial.accounts().find(({ role }) => role === 'admin');
  await send('/auth/login', { username, password });
  await send('/auth/two-factor', {
    code: await generate({ secret: totpSecret, epoch: Math.floor(Date.now() / 1000) + 30 }),
  });
  expect(await json('/me')).toMatchObject({ username, permissions: expect.arrayContaining(['audit.read']) });
  expect((await json('/openapi.json')).paths['/api/me'].get['x-permission']).toBe('signed-in');

  const lists = {
    suppliers: 'name',
    groceries: 'name',
    products: 'name',
    brands: 'name',
    orders: 'orderNo',
    transactions: 'orderNo',
    coupons: 'name',
  };
  for (const [list, field] of Object.entries(lists)) {
    const page = await json(`/${list}?page=2&pageSize=1`);
    expect(page).toMatchObject({ items: [{ id: text, [field]: text }], total: expect.any(Number) });
    const found = await json(`/${list}?q=${encodeURIComponent(page.items[0][field])}`);
    expect([found.items.some(({ id }) => id === page.items[0].id), found.total < page.total]).toEqual([
      true,
      true,
    ]);
  }

  await send('/brands', { name: 'ตราเรือใบ' });
  expect((await json('/audit?action=brand.create')).items[0].changes).toContainEqual({
    field: 'name',
    from: null,
    to: 'ตราเรือใบ',
  });
  const [bankFile] = await eventually(
    async () => (await json('/files?kind=bank')).items,
    (items) => items.length,
  );
  expect((await (await send(`/files/${bankFile.id}/content`)).arrayBuffer()).byteLength).toBe(bankFile.size);

  const [[product], [supplier]] = [(await json('/products')).items, (await json('/suppliers')).items];
  await eventually(async () =>
    (await json(`/search?q=${product.barcode}`)).items.some(({ id }) => id === product.id),
  );
  const sheet = `barcode,name,quantity,unit price\n${product.barcode},,3,12.50\n0000000000000,ไม่มี,1,2\n`;
  expect(
    (await json(`/imports/stock/preview?supplierId=${supplier.id}`, sheet, 'text/csv')).rows,
  ).toMatchObject([
    { line: 2, barcode: product.barcode, quantity: 3, unitPrice: '12.50', errors: [] },
    { line: 3, barcode: '0000000000000', name: 'ไม่มี', errors: [{ code: 'unknown-product' }] },
  ]);

  const kept = cookie;
  await send('/auth/logout', null);
  cookie = kept;
  expect((await send('/me')).status).toBe(401);
});

test('a port or a data folder in use gets a clear message', async () => {
  expect(talad(['start'], { PORT: String(await freePort()) })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Another Talad is using the data folder .*\n$/),
  });
  expect(talad(['start'], { TALAD_DATA_DIR: `${folder} 2` })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Port \d+ is in use.*\n$/),
  });
});

test('with a real host named, it needs its secrets and starts no trial', () => {
  expect(talad(['start'], { UPSTREAM_MAIN_URL: 'http://127.0.0.1:1' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('TALAD_DATA_KEY is not set'),
  });
});

test('admin create prints an invitation, and refuses a name in use', () => {
  expect(talad(['admin', 'create', 'somchai']).stdout).toContain(`${trial.origin}/invitation#`);
  expect(talad(['admin', 'create'])).toMatchObject({
    status: 1,
    stderr: 'The username "admin" is taken. Give another, or for a new link run: talad admin reset admin\n',
  });
});

test.each([
  ['Ctrl-C', (pid) => process.kill(-pid, 'SIGINT')],
  ['kill -9 of the server', (pid) => process.kill(pid, 'SIGKILL')],
  ['kill -9 of every process', (pid) => process.kill(-pid, 'SIGKILL')],
])('after %s nothing is left running, and everything is still there', async (name, end) => {
  const { id } = await admin.ok(brands.create, { name });
  const exported = await admin.export(brands.list, { format: 'csv' });
  const pids = Object.values(JSON.parse(readFileSync(join(folder, 'running.json'), 'utf8')).pids);
  end(trial.pid);
  await eventually(() => !pids.some(isAlive));

  await trial.start();
  expect((await admin.ok(brands.get, { id })).name).toBe(name);
  expect((await admin.download((await admin.ok(files.list)).items[0].id)).equals(exported)).toBe(true);
  expect(
    (await fetch((await admin.ok(brands.list)).items.find((brand) => brand.imageUrl).imageUrl)).status,
  ).toBe(200);
});
