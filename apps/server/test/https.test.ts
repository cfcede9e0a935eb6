import { auth } from '@talad/contract';
import { useTalad } from './support/talad';

const talad = useTalad({
  variables: { TALAD_PUBLIC_URL: 'https://talad.example', TALAD_TRUSTED_PROXIES: '127.0.0.1' },
});

test('an https address makes the cookie Secure and asks for HTTPS from then on', async () => {
  const reply = await talad
    .client()
    .call(auth.login, await talad.createAccount(), { headers: { origin: 'https://talad.example' } });
  expect(reply.get('Set-Cookie')[0]).toMatch(/^__Host-talad=.*; Secure/);
  expect(reply.get('strict-transport-security')).toContain('max-age');
});

test('it accepts writes from that origin alone', async () => {
  const problem = await talad
    .client()
    .fails(auth.login, await talad.createAccount(), { headers: { origin: talad.origin } });
  expect(problem.code).toBe('foreign-origin');
});

test('behind a trusted proxy, the audit log has the address that the proxy saw', async () => {
  const headers = { 'x-forwarded-for': '198.51.100.1, 203.0.113.7' };
  const reply = await talad.client().call(auth.login, await talad.createAccount(), { headers });
  expect(await talad.auditOf(reply)).toMatchObject([{ ip: '203.0.113.7' }]);
});

test('one address gets 600 sign-in requests a minute', async () => {
  const statuses = [];
  for (let attempt = 0; attempt < 601; attempt++) {
    statuses.push(
      (await talad.client().call(auth.login, {}, { headers: { 'x-forwarded-for': '203.0.113.9' } })).status,
    );
  }
  expect(statuses.slice(599)).toEqual([400, 429]);
});
