import { JwtService } from '@nestjs/jwt';
import { account, auth, BACKGROUND_HEADER, brands } from '@talad/contract';
import supertest from 'supertest';
import { SessionCookie } from '../src/core/access/session-cookie';
import { codeFor, eventually, useTalad } from './support/talad';

const talad = useTalad();
const age = ({ account }, column, interval) =>
  talad.sql(`UPDATE "Session" SET "${column}" = "${column}" - $2::interval WHERE "staffId" = $1`, [
    account.id,
    interval,
  ]);
const status = async (client, headers = {}) => (await client.call(auth.me, {}, { headers })).status;

test('activity keeps a session alive past 30 minutes', async () => {
  const client = await talad.signIn();
  for (let round = 0; round < 2; round++) {
    await age(client, 'lastActiveAt', '29 minutes');
    expect(await status(client)).toBe(200);
  }
});

test('polling does not', async () => {
  const client = await talad.signIn();
  await age(client, 'lastActiveAt', '29 minutes');
  expect(await status(client, { [BACKGROUND_HEADER]: '1' })).toBe(200);
  await age(client, 'lastActiveAt', '61 seconds');
  expect(await status(client)).toBe(401);
});

test('a session ends after 10 hours, however busy', async () => {
  const client = await talad.signIn();
  await age(client, 'createdAt', '9 hours 59 minutes');
  expect(await status(client)).toBe(200);
  await age(client, 'createdAt', '61 seconds');
  expect(await status(client)).toBe(401);
});

test('the second factor must follow within 10 minutes', async () => {
  const client = await talad.givePassword(await talad.createAccount());
  await age(client, 'createdAt', '601 seconds');
  expect((await client.fails(auth.enrolment)).code).toBe('not-signed-in');
});

test('logging out revokes the cookie, on every instance', async () => {
  const client = await talad.signIn();
  const copy = client.at((await talad.startInstance()).origin);
  expect(await status(copy)).toBe(200);
  await client.ok(auth.logout);
  expect(await status(copy)).toBe(401);
});

test('a cookie with another signature, or none, is no session', async () => {
  const client = await talad.signIn();
  const [name, token] = client.cookie.split('=');
  const [header, claims] = token.split('.');
  for (const forged of [
    `${header}.${claims}.${'A'.repeat(43)}`,
    `${btoa('{"alg":"none"}').replaceAll('=', '')}.${claims}.`,
    '%',
  ]) {
    client.cookie = `${name}=${forged}`;
    expect(await status(client)).toBe(401);
  }
});

test('a code counts only for the cookie that it earns, and not for a copy of an older one', async () => {
  const client = await talad.signIn();
  const { name, key } = talad.app.get(SessionCookie);
  const claims = { sid: (await client.ok(account.get)).sessionId, iat: Math.floor(Date.now() / 1000) - 301 };
  client.cookie = `${name}=${new JwtService({ secret: key.export() }).sign(claims)}`;
  const copy = client.at(talad.origin);
  await client.ok(auth.twoFactor, { code: await codeFor(client.account, 1) });
  await client.ok(account.newRecoveryCodes);
  expect((await copy.fails(account.newRecoveryCodes)).code).toBe('code-required');
});

test('the cookie is out of reach of scripts and other sites, and named for its port', async () => {
  const reply = await talad.client().call(auth.login, await talad.createAccount());
  expect(reply.get('Set-Cookie')).toEqual([
    expect.stringMatching(/^talad-3000=[^;]+; Path=\/; HttpOnly; SameSite=Strict$/),
  ]);
});

test('a change of permission holds on the very next request', async () => {
  const id = await talad.createRole(['catalogue.read']);
  const client = await talad.signIn(id);
  await client.ok(brands.list);
  await talad.db.role.update({ where: { id }, data: { permissions: [] } });
  expect((await client.fails(brands.list)).status).toBe(403);
});

test('the menu lists only what the person may open, and grants nothing', async () => {
  const client = await talad.signIn('catalogue');
  const links = async () =>
    (await client.ok(auth.me)).menu.flatMap((item) => [item, ...item.children]).map((item) => item.link);
  await talad.db.menuEntry.update({ where: { id: 'audit' }, data: { allowedRoles: ['catalogue'] } });
  expect(await links()).toEqual(expect.arrayContaining(['/brand', '/wholesale/seller', '/files']));
  expect(await links()).not.toContain('/StaffLog');
  await talad.db.menuEntry.update({ where: { id: 'brands' }, data: { allowedRoles: ['cat'] } });
  expect(await links()).not.toContain('/brand');
});

describe('HTTP', () => {
  test('the console comes at any address, under a strict policy', async () => {
    const { headers, text } = await supertest(talad.origin).get('/brand/components/AddBrand').expect(200);
    const nonce = /'nonce-(.+?)'/.exec(headers['content-security-policy'])[1];
    expect(text).toContain(`nonce="${nonce}"`);
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self'; .*frame-ancestors 'none'$/,
    );
    expect(headers['content-security-policy']).not.toContain('unsafe');
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'cache-control': 'no-store',
    });
  });

  test('a refusal is logged with its cause and address', async () => {
    const { requestId } = await talad.client().fails(auth.logout, {}, { headers: { origin: 'null' } });
    expect(
      JSON.parse(await eventually(() => talad.logLines.find((line) => line.includes(requestId)))),
    ).toMatchObject({
      route: '/api/auth/logout',
      error: 'foreign-origin',
      ip: '127.0.0.1',
    });
  });

  test('one address may call an operation that needs no session 600 times a minute', async () => {
    const url = `${(await talad.startInstance()).origin}/api/auth/login`;
    const codes = [];
    for (let call = 0; call <= 600; call++)
      codes.push((await (await fetch(url, { method: 'POST' })).json()).code);
    expect(codes.slice(-2)).toEqual(['invalid-input', 'too-many-requests']);
  });

  test('assets come compressed and cached for good', async () => {
    const { text } = await supertest(talad.origin).get('/');
    const { headers } = await supertest(talad.origin)
      .get(/src="(.+?\.js)"/.exec(text)[1])
      .set('accept-encoding', 'gzip')
      .expect(200);
    expect(headers).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': 'public, max-age=31536000, immutable',
    });
  });

  test.each([
    ['application/json', '{"username":', 400, 'unreadable-request'],
    ['application/json', '[]', 400, 'unreadable-request'],
    ['application/json', '{"__proto__":{}}', 400, 'unreadable-request'],
    ['application/json', '{"username":"a\\u0000","password":"x"}', 400, 'invalid-input'],
    ['application/json', `{"username":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, 400, 'invalid-input'],
    ['application/json', `"${'x'.repeat(2 ** 20)}"`, 413, 'too-large'],
    ['text/plain', '{}', 415, 'not-json'],
  ])('a bad %s body gets a clear refusal (%#)', async (type, body, status, code) => {
    const reply = await supertest(talad.origin).post('/api/auth/login').type(type).send(body);
    expect([reply.type, reply.body]).toMatchObject([
      'application/problem+json',
      { status, code, requestId: reply.get('x-request-id') },
    ]);
  });

  test.each([
    ['/api/nothing', 'not-found'],
    ['/assets/gone.js', 'not-found'],
    ['/api/brands/%E0%A4%A', 'unreadable-request'],
  ])('%s is a problem, not a page', async (path, code) => {
    expect((await supertest(talad.origin).get(path)).body.code).toBe(code);
  });
});
