import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { auth, brands, files } from '@talad/contract';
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
    stderr: 'The username "admin" is taken. Give another.\n',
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
