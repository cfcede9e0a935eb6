import { auth } from '@talad/contract';
import { Accounts, Call } from '../src';
import { codeFor, tokenOf, useTalad } from './support/talad';

const talad = useTalad();
const STRONG = 'ปลาทู lantern gravel 47';
const passwords = (newPassword) => ({ newPassword, retypedPassword: newPassword });
const waitOutLocks = () => talad.sql(`UPDATE "Throttle" SET "lockedUntil" = now() - interval '1 second'`);

async function invite(username) {
  return tokenOf(await talad.app.get(Accounts).invite({ username, name: username, roleIds: ['admin'] }));
}

async function enrol(username) {
  const client = talad.client();
  await client.ok(auth.acceptInvitation, { token: await invite(username), ...passwords(STRONG) });
  const { enrolment } = await client.ok(auth.enrolment);
  const account = { username, password: STRONG, totpSecret: enrolment.secret };
  const { recoveryCodes } = await client.ok(auth.twoFactor, { code: await codeFor(account) });
  return { client, account, recoveryCodes, enrolment };
}

describe('the password', () => {
  test('an unknown name and a wrong password get the same replies, up to the lock', async () => {
    const replies = async (username) => {
      const problems = [];
      for (let attempt = 0; attempt < 6; attempt++)
        problems.push(await talad.client().fails(auth.login, { username, password: 'wrong' }));
      return problems.map(({ status, code, title }) => ({ status, code, title }));
    };
    const known = await replies((await talad.createAccount()).username);
    expect(known.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401, 429]);
    expect(await replies('nobody-here')).toEqual(known);
  });

  test('the wait grows from 1 to 15 minutes, holds against the right password, and ends with it', async () => {
    const account = await talad.createAccount();
    const guess = () => talad.client().fails(auth.login, { ...account, password: 'wrong' });
    for (let attempt = 0; attempt < 4; attempt++) await guess();
    const waits = [];
    for (let attempt = 0; attempt < 6; attempt++) {
      await guess();
      waits.push((await talad.client().fails(auth.login, account)).values.minutes);
      await waitOutLocks();
    }
    expect(waits).toEqual([1, 2, 4, 8, 15, 15]);
    await talad.givePassword(account);
    await guess();
    expect((await guess()).code).toBe('wrong-credentials');
  });

  test('a name that does not exist stays out of the audit log', async () => {
    const problem = await talad.client().fails(auth.login, { username: 'my secret password', password: 'x' });
    expect(await talad.auditOf(problem)).toMatchObject([
      { actor: null, recordName: null, outcome: 'refused' },
    ]);
  });

  test('the name may be typed in any case', async () => {
    const account = await talad.createAccount();
    expect(
      await talad.client().ok(auth.login, { ...account, username: ` ${account.username.toUpperCase()} ` }),
    ).toEqual({ next: 'two-factor' });
  });

  test('a disabled account cannot sign in, and loses its session', async () => {
    const client = await talad.signIn();
    await talad.db.staff.update({ where: { id: client.account.id }, data: { disabled: true } });
    expect((await client.fails(auth.me)).status).toBe(401);
    expect((await talad.client().fails(auth.login, client.account)).code).toBe('wrong-credentials');
  });
});

describe('the second factor', () => {
  test('the cookie from the password step never becomes a full session', async () => {
    const client = await talad.givePassword(await talad.createAccount('support'));
    const halfway = client.at(talad.origin);
    await client.ok(auth.twoFactor, { code: await codeFor(client.account) });
    expect(await client.ok(auth.me)).toMatchObject({
      username: client.account.username,
      permissions: expect.arrayContaining(['audit.read']),
    });
    expect((await halfway.fails(auth.me)).code).toBe('not-signed-in');
  });

  test('a used code says to wait, and never counts as a failure', async () => {
    const account = await talad.createAccount();
    const code = await codeFor(account);
    await (await talad.givePassword(account)).ok(auth.twoFactor, { code });
    const client = await talad.givePassword(account);
    for (let attempt = 0; attempt < 7; attempt++) {
      expect((await client.fails(auth.twoFactor, { code })).title).toBe(
        'That code has been used. Wait for the next one.',
      );
    }
    await client.ok(auth.twoFactor, { code: await codeFor(account, 1) });
  });

  test('giving the password again buys no more guesses at the code', async () => {
    const account = await talad.createAccount();
    for (let attempt = 0; attempt < 5; attempt++) {
      expect(
        (await (await talad.givePassword(account)).fails(auth.twoFactor, { code: await codeFor(account, 5) }))
          .code,
      ).toBe('wrong-code');
    }
    const reply = await (
      await talad.givePassword(account)
    ).call(auth.twoFactor, { code: await codeFor(account) });
    expect([reply.status, reply.body.code, Number(reply.get('retry-after')) > 0]).toEqual([
      429,
      'locked',
      true,
    ]);
  });

  test('a code may be typed with a space, in Thai digits', async () => {
    const client = await talad.givePassword(await talad.createAccount());
    const code = (await codeFor(client.account))
      .replace(/\d/g, (digit) => '๐๑๒๓๔๕๖๗๘๙'[digit])
      .replace(/.../, '$& ');
    expect((await client.call(auth.twoFactor, { code })).status).toBe(200);
  });
});

describe('an invitation', () => {
  test('that nobody was given is refused on record', async () => {
    const problem = await talad
      .client()
      .fails(auth.acceptInvitation, { token: 'guess', ...passwords(STRONG) });
    expect(await talad.auditOf(problem)).toMatchObject([
      { actor: null, outcome: 'refused', facts: { error: { code: 'invitation-invalid' } } },
    ]);
  });

  test('leads through enrolment to ten recovery codes, each good once', async () => {
    const { client, account, recoveryCodes, enrolment } = await enrol('somsri');
    expect(enrolment.qrCode).toMatch(/^data:image\/png;base64,/);
    expect((await client.ok(auth.me)).username).toBe('somsri');
    expect(new Set(recoveryCodes).size).toBe(10);

    const again = await talad.givePassword(account);
    expect(await again.ok(auth.enrolment)).toEqual({ enrolment: null });
    expect(await again.ok(auth.twoFactor, { code: recoveryCodes[3].toUpperCase() })).toEqual({});
    expect(
      (await (await talad.givePassword(account)).fails(auth.twoFactor, { code: recoveryCodes[3] })).code,
    ).toBe('wrong-code');
  });

  test('no secret is stored, audited or logged in the clear', async () => {
    const { client, account, recoveryCodes } = await enrol('wichai');
    const tables = await talad.sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
    const rows = await Promise.all(
      tables.map(({ tablename }) => talad.sql(`SELECT t::text FROM "${tablename}" t`)),
    );
    const everything = JSON.stringify(rows) + talad.logLines.join();
    const secrets = [
      STRONG,
      account.totpSecret,
      Buffer.from(account.totpSecret).toString('hex'),
      client.cookie.split('=')[1],
      ...recoveryCodes,
    ];
    expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);
    expect(everything).toContain('$argon2id$');
  });

  test('works once, and not after 72 hours or a new one', async () => {
    const accept = (token) => talad.client().call(auth.acceptInvitation, { token, ...passwords(STRONG) });
    const reissue = async () =>
      tokenOf(await talad.app.get(Accounts).resetPassword({ username: 'malee' }, new Call()));
    const [replaced, expired] = [await invite('malee'), await reissue()];
    expect((await accept(replaced)).body.code).toBe('invitation-invalid');
    await talad.sql(`UPDATE "Invitation" SET "expiresAt" = "expiresAt" - interval '72 hours 1 second'`);
    expect((await accept(expired)).body.code).toBe('invitation-invalid');
    const token = await reissue();
    expect([(await accept(token)).status, (await accept(token)).status]).toEqual([200, 404]);
    await expect(invite('malee')).rejects.toMatchObject({ failure: { fields: [{ code: 'taken' }] } });
  });
});

describe('changing the password', () => {
  test.each([
    ['fourteen-chars', 'too-short'],
    ['x'.repeat(129), 'too-long'],
    ['passwordpassword', 'common-password'],
    ['123456789012345', 'common-password'],
    ['qwertyuiopasdfghjkl', 'common-password'],
    ['a'.repeat(128), 'common-password'],
  ])('refuses %s', async (password, code) => {
    const client = await talad.signIn();
    const { fields } = await client.fails(auth.changePassword, {
      oldPassword: client.account.password,
      ...passwords(password),
    });
    expect(fields).toMatchObject([{ field: 'newPassword', code }]);
  });

  test('needs the old one and a matching retype, and signs nobody out for a mistake', async () => {
    const client = await talad.signIn();
    expect(
      await client.fails(auth.changePassword, { oldPassword: 'wrong', ...passwords(STRONG) }),
    ).toMatchObject({ status: 400, fields: [{ field: 'oldPassword' }] });
    const mistyped = {
      oldPassword: client.account.password,
      newPassword: STRONG,
      retypedPassword: `${STRONG}!`,
    };
    expect((await client.fails(auth.changePassword, mistyped)).fields).toEqual([
      { field: 'retypedPassword', code: 'passwords-differ' },
    ]);
    await client.ok(auth.me);
  });

  test('ends the other sessions', async () => {
    const client = await talad.signIn();
    const other = await talad.signInAs(client.account, 1);
    await client.ok(auth.changePassword, { oldPassword: client.account.password, ...passwords(STRONG) });
    expect([(await client.call(auth.me)).status, (await other.call(auth.me)).status]).toEqual([200, 401]);
    await talad.client().fails(auth.login, client.account);
    await talad.givePassword({ ...client.account, password: STRONG });
  });
});
