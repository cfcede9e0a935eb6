import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brands, get } from '@talad/contract';
import { brandCalls } from '@talad/upstream';
import Fastify from 'fastify';
import { parseConfig, prepareDatabase } from '../src';
import { checkRoutes } from '../src/core/http/check-routes';
import { eventually, faults, useTalad } from './support/talad';

const talad = useTalad();
const production = (variables) => () =>
  parseConfig(
    { ...talad.variables, REDIS_URL: 'redis://localhost', ...variables },
    { trial: false, distFolder: '' },
  );

test.each([
  [
    { TALAD_DATA_KEY: undefined, TALAD_SESSION_KEY: '' },
    /TALAD_SESSION_KEY is not set\n.*TALAD_DATA_KEY is not set/,
  ],
  [{ TALAD_DATA_KEY: 'short' }, /TALAD_DATA_KEY must have at least 32 characters/],
  [{ DATABASE_URL: undefined }, /DATABASE_URL is not set/],
  [{ REDIS_URL: undefined }, /REDIS_URL is not set/],
  [{ TALAD_PUBLIC_URL: 'http://talad.example' }, /must be https/],
  [{ UPSTREAM_PASSWORD: undefined }, /UPSTREAM_TOKEN/],
  [{ UPSTREAM_SETTINGS_FILE: 'package.json' }, /package.json is not usable/],
])('production refuses to start with %j', (variables, message) => {
  expect(production(variables)).toThrow(message);
});

test('real hosts are refused on the embedded database, and accepted on PostgreSQL', async () => {
  const outcome = await prepareDatabase({ ...talad.config, trial: false }).catch((error) => error.message);
  expect(JSON.stringify(outcome)).toMatch(
    process.env.TEST_DATABASE_URL ? /^\[\]$/ : /The embedded database is for trials/,
  );
});

test('another data key is refused before anything is written with it', async () => {
  await expect(prepareDatabase({ ...talad.config, dataKey: 'k'.repeat(32) })).rejects.toThrow(
    'another data key',
  );
});

test('an edited migration is refused', async () => {
  const distFolder = join(process.env.TEST_SCRATCH, 'edited');
  cpSync('dist/migrations', join(distFolder, 'migrations'), { recursive: true });
  writeFileSync(join(distFolder, 'migrations/20270101000000_extensions/migration.sql'), 'SELECT 1');
  await expect(prepareDatabase({ ...talad.config, distFolder })).rejects.toThrow(
    'was edited after it was applied',
  );
});

test('a restart keeps an admin’s edits, and adds a menu entry that is new', async () => {
  await talad.db.role.update({ where: { id: 'sales' }, data: { permissions: [] } });
  await talad.db.menuEntry.update({ where: { id: 'brands' }, data: { titleEn: 'Labels' } });
  await talad.db.menuEntry.delete({ where: { id: 'files' } });
  await prepareDatabase(talad.config);
  expect((await talad.db.role.findUnique({ where: { id: 'sales' } })).permissions).toEqual([]);
  expect(
    await talad.db.menuEntry.findMany({ where: { id: { in: ['brands', 'files'] } }, orderBy: { id: 'asc' } }),
  ).toMatchObject([{ titleEn: 'Labels' }, { titleEn: 'Files' }]);
});

test('a server that is told to stop finishes the write in hand, and records it', async () => {
  const { app, origin } = await talad.startInstance();
  const admin = (await talad.signIn('admin')).at(origin);
  let release;
  talad.upstream.once(brandCalls.create, faults.hold(new Promise((resolve) => (release = resolve))));
  const replying = admin.call(brands.create, { name: 'Last in' });
  await eventually(() => talad.upstream.received(brandCalls.create).length);
  const closing = app.close();
  await eventually(() => !app.getHttpServer().listening);
  release();
  const [reply] = await Promise.all([replying, closing]);
  expect([reply.ok, await talad.auditOf(reply)]).toMatchObject([
    true,
    [{ outcome: 'intent' }, { outcome: 'done' }],
  ]);
});

test('a route outside the contract, or one without a permission, stops the server', () => {
  const http = Fastify();
  checkRoutes(http);
  const add = (operation) => () => http.get('/api/extra', { config: { operation } }, () => '');
  expect(add(undefined)).toThrow('is not in the contract');
  expect(add(get('/extra', { permission: 'public' }))).toThrow('is not in the contract');
  const permission = jest.replaceProperty(brands.get, 'permission', undefined);
  expect(add(brands.get)).toThrow('has no permission');
  permission.restore();
});
