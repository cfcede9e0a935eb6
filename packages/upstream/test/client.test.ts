import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { generateSecret } from 'otplib';
import { allRows, brandCalls, supplierCalls, UpstreamClient, upstreamSettings } from '../src';
import { envelope, trace, useHost } from './host';

const host = useHost();
const query = { page: 1, pageSize: 50 };
const emptyPage = envelope({ Total: 0, Data: null });
const failureOf = (sending) =>
  sending.then(
    () => 'no failure',
    (error) => error.failure,
  );
const status =
  (code, body = {}) =>
  (_, response) => ((response.statusCode = code), body);

describe('the service account', () => {
  const credentials = { username: 'talad', password: 'secret' };

  test('signs in once for many calls, with its second factor if it has one', async () => {
    host.answer = ({ line }) =>
      line.includes('/auth/')
        ? { token: line.endsWith('Login') ? 'half' : 'full', username: 'talad', role: 'x', id: 1 }
        : emptyPage;
    const client = host.client({ credentials: { ...credentials, totpSecret: generateSecret() } });
    await Promise.all([brandCalls.list, supplierCalls.list].map((call) => client.send(call, query, trace)));
    expect(host.seen.map(({ headers }) => headers.authorization)).toEqual([
      undefined,
      'Bearer half',
      'Bearer full',
      'Bearer full',
    ]);
    expect(host.seen.slice(0, 2).map(({ line, body }) => [line, body])).toEqual([
      ['POST /back-office/auth/Login', { username: 'talad', password: 'secret' }],
      ['POST /back-office/auth/two-factor', { code: expect.stringMatching(/^\d{6}$/) }],
    ]);
  });

  test('signs in again when its token has expired', async () => {
    let tokens = 0;
    host.answer = ({ line, headers }, response) => {
      if (line.includes('Login')) return { token: `t${++tokens}` };
      return headers.authorization === 'Bearer t1' ? status(401)(null, response) : emptyPage;
    };
    const client = host.client({ credentials });
    await Promise.all([1, 2, 3].map(() => client.send(brandCalls.list, query, trace)));
    expect(tokens).toBe(2);
  });

  test('that cannot sign in leaves a write unsent, and says so', async () => {
    host.answer = status(500);
    expect(await failureOf(host.client({ credentials }).send(brandCalls.delete, '1', trace))).toMatchObject({
      code: 'upstream-down',
      service: 'back-office',
    });
    expect(host.seen).toHaveLength(1);
  });
});

test('a reply may start with a byte order mark, but must be UTF-8', async () => {
  const reply = JSON.stringify(envelope({ Total: 1, Data: [{ BrandId: 1, Brandname: 'ตรา' }] }));
  expect((await host.exchange(brandCalls.list, query, `\uFEFF${reply}`)).result.items[0].name).toBe('ตรา');
  host.answer = (_, response) =>
    void response.end(Buffer.from(reply).map((byte) => (byte === 0xb8 ? 0xff : byte)));
  expect(await failureOf(host.client().send(brandCalls.list, query, trace))).toMatchObject({
    code: 'upstream-malformed',
    detail: 'The reply is not JSON in UTF-8',
  });
});

describe('a failure', () => {
  test.each([
    ['a server error', status(500), 'upstream-down', 2, 'outcome-unknown'],
    ['a cut connection', (_, response) => void response.destroy(), 'upstream-down', 2, 'outcome-unknown'],
    ['a page that is not JSON', () => '<html>', 'upstream-malformed', 1, 'outcome-unknown'],
    ['a 400', status(400), 'upstream-refused', 1, 'upstream-refused'],
    ['a redirect', status(302), 'upstream-refused', 1, 'upstream-refused'],
    ['a failing ResponseCode', () => ({ ResponseCode: 409 }), 'upstream-refused', 1, 'upstream-refused'],
    ['a 401', status(401), 'upstream-unauthorized', 1, 'upstream-unauthorized'],
  ])('by %s retries only a read', async (_, answer, readCode, reads, writeCode) => {
    host.answer = answer;
    const client = host.client();
    expect([(await failureOf(client.send(brandCalls.list, query, trace))).code, host.seen.length]).toEqual([
      readCode,
      reads,
    ]);
    expect([(await failureOf(client.send(brandCalls.delete, '1', trace))).code, host.seen.length]).toEqual([
      writeCode,
      reads + 1,
    ]);
  });

  test('by silence ends at the deadline, as unknown for a write', async () => {
    host.answer = () => undefined;
    const client = host.client({ deadlineMs: 200 });
    expect((await failureOf(client.send(brandCalls.list, query, trace))).code).toBe('upstream-down');
    expect((await failureOf(client.send(brandCalls.delete, '1', trace))).code).toBe('outcome-unknown');
  });

  test('to connect is not unknown, since nothing was sent', async () => {
    const url = 'http://127.0.0.1:1';
    const client = new UpstreamClient({
      mainUrl: url,
      backOfficeUrl: url,
      credentials: { token: 't' },
      settings: upstreamSettings.parse({}),
    });
    expect((await failureOf(client.send(brandCalls.delete, '1', trace))).code).toBe('upstream-down');
    await client.close();
  });

  test('to finish connecting ends at our deadline, not at undici’s', async () => {
    const silent = createServer((socket) => socket.resume().unref());
    await once(silent.listen(0, '127.0.0.1'), 'listening');
    const url = `https://127.0.0.1:${silent.address().port}`;
    const client = new UpstreamClient({
      mainUrl: url,
      backOfficeUrl: url,
      credentials: { token: 't' },
      settings: upstreamSettings.parse({ deadlineMs: 100 }),
    });
    const cut = once(silent, 'connection');
    await expect(client.send(brandCalls.list, query, trace)).rejects.toMatchObject({
      code: 'upstream-down',
      cause: { isTaskCancelledError: true },
    });
    (await cut)[0].destroy();
    silent.close();
    await client.close();
  });

  test('of fit names the field', async () => {
    const reply = envelope({ Total: 1, Data: [{ BrandId: 1, BrandName: 'misspelt' }] });
    expect(await failureOf(host.exchange(brandCalls.list, query, reply))).toMatchObject({
      code: 'upstream-malformed',
      detail: expect.stringMatching(/^Data\.Data\.0\.Brandname: /),
    });
  });
});

describe('each service', () => {
  test('has its own circuit breaker', async () => {
    host.answer = ({ line }, response) =>
      line.includes('/product/') ? status(500)(null, response) : emptyPage;
    const client = host.client({ breakerFailures: 2, breakerPauseMs: 60_000 });
    const codes = [];
    for (let attempt = 0; attempt < 3; attempt++)
      codes.push((await failureOf(client.send(brandCalls.delete, '1', trace))).code);
    expect([codes, host.seen.length]).toEqual([['outcome-unknown', 'outcome-unknown', 'upstream-down'], 2]);
    expect(await client.send(supplierCalls.list, query, trace)).toEqual({ items: [], total: 0 });
  });

  test('that hangs on the call which tries it again holds no other call', async () => {
    const client = host.client({ breakerFailures: 1, breakerPauseMs: 10, deadlineMs: 60_000 });
    const remove = () => failureOf(client.send(brandCalls.delete, '1', trace));
    host.answer = status(500);
    await remove();
    await sleep(20);
    const arrived = new Promise((resolve) => (host.answer = (_, response) => resolve(response)));
    const trying = remove();
    const response = await arrived;
    await sleep(20);
    expect([(await remove()).code, host.seen.length]).toEqual(['upstream-down', 2]);
    response.end(JSON.stringify(envelope(null)));
    expect(await trying).toBe('no failure');
  });

  test('has its own concurrency limit', async () => {
    let [inFlight, most] = [0, 0];
    host.answer = async () => {
      most = Math.max(most, ++inFlight);
      await sleep(20);
      inFlight--;
      return emptyPage;
    };
    const client = host.client({ concurrency: 3 });
    await Promise.all(Array.from({ length: 12 }, () => client.send(brandCalls.list, query, trace)));
    expect(most).toBeLessThanOrEqual(3);
  });
});

describe('paging', () => {
  const rows = Array.from({ length: 23 }, (_, index) => ({ id: String(index) }));

  test('reads a host that caps its pages', async () => {
    expect(
      await allRows(async (page) => ({ items: rows.slice((page - 1) * 4, page * 4), total: 23 })),
    ).toEqual(rows);
  });

  test('starts again when a row is deleted under it', async () => {
    const live = [...rows];
    const read = await allRows(async (page) => {
      if (page === 2 && live.length === 23) live.shift();
      return { items: live.slice((page - 1) * 10, page * 10), total: live.length };
    });
    expect(read).toEqual(rows.slice(1));
  });

  test('fails for a host that ignores the page number', async () => {
    expect(await failureOf(allRows(async () => ({ items: rows.slice(0, 10), total: 23 })))).toEqual({
      code: 'incomplete-list',
      values: { expected: 23, found: 10 },
    });
  });
});
