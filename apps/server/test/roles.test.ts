import { randomUUID } from 'node:crypto';
import {
  account,
  allPermissions,
  auth,
  brands,
  operations,
  permissions,
  roles,
  staff,
} from '@talad/contract';
import { ageCode, codeOf, newRole, passwords, STRONG, unique } from './support/access';
import { type Client, codeFor, tokenOf, useTalad } from './support/talad';

const talad = useTalad();

let admin: Client;
beforeAll(async () => {
  admin = await talad.signIn('admin');
});

describe('nobody gains access by managing it', () => {
  let manager: Client;
  let ownRole: string;
  beforeAll(async () => {
    ownRole = await talad.createRole(['staff.manage', 'roles.manage', 'catalogue.read']);
    manager = await talad.signIn(ownRole);
  });

  test('only what one holds can be granted, and the attempt is recorded', async () => {
    const refused = await manager.fails(roles.create, newRole({ permissions: ['audit.read'] }));
    expect(await talad.auditOf(refused)).toMatchObject([
      { outcome: 'denied', facts: { error: { code: 'beyond-own-access' } } },
    ]);
    const weak = await manager.ok(roles.create, newRole({ permissions: ['catalogue.read'] }));
    const { id } = await manager.ok(staff.invite, { username: unique(), name: 'Weak', roleIds: [weak.id] });
    expect([
      await codeOf(manager, staff.invite, { username: unique(), name: 'Strong', roleIds: ['support'] }),
      await codeOf(manager, staff.update, { id, from: { roleIds: [weak.id] }, to: { roleIds: ['support'] } }),
      await codeOf(manager, roles.update, {
        id: weak.id,
        from: { permissions: weak.permissions },
        to: { permissions: ['audit.read'] },
      }),
      await codeOf(manager, roles.update, {
        id: 'support',
        from: { nameEn: 'Support' },
        to: { nameEn: 'Mine' },
      }),
      await codeOf(manager, roles.delete, { id: 'support' }),
    ]).toEqual(Array(5).fill('beyond-own-access'));
  });

  test('holding every present permission does not make an admin', async () => {
    const nearly = await talad.signIn(await talad.createRole(allPermissions));
    expect([
      await codeOf(nearly, staff.invite, { username: unique(), name: 'Admin', roleIds: ['admin'] }),
      await codeOf(nearly, staff.disable, { id: admin.account.id }),
      await codeOf(admin, roles.delete, { id: 'admin' }),
    ]).toEqual(['beyond-own-access', 'stronger-account', 'admin-role']);
  });

  const actions = ['delete', 'disable', 'enable', 'unlock', 'resetFactor', 'resetPassword', 'endSessions'];
  test.each(actions)('%s is refused on one’s own account and on a stronger one', async (action) => {
    const stronger = await talad.createAccount('support');
    expect([
      await codeOf(admin, staff[action], { id: admin.account.id }),
      await codeOf(manager, staff[action], { id: stronger.id }),
    ]).toEqual(['own-access', 'stronger-account']);
  });

  test('own details can be corrected, but not own roles', async () => {
    const { id, username } = manager.account;
    expect([
      await codeOf(manager, staff.update, { id, from: { name: username }, to: { name: 'Me' } }),
      await codeOf(manager, staff.update, { id, from: { roleIds: [ownRole] }, to: { roleIds: [] } }),
      await codeOf(manager, staff.update, { id, from: { upstreamId: null }, to: { upstreamId: '7' } }),
      await codeOf(manager, roles.update, {
        id: ownRole,
        from: { passwordOnly: false },
        to: { passwordOnly: true },
      }),
      await codeOf(manager, staff.update, {
        id: admin.account.id,
        from: { email: null },
        to: { email: 'me@example.com' },
      }),
    ]).toEqual(['ok', 'own-access', 'own-access', 'own-access', 'stronger-account']);
  });

  test('changing access needs a code from the last five minutes', async () => {
    const person = await talad.signIn('admin');
    await ageCode(talad, person);
    const writes = [...operations].filter(
      ([id, { method }]) => /^(staff|roles)\.\w+$/.test(id) && method !== 'GET' && !id.endsWith('Position'),
    );
    for (const [id, operation] of writes)
      expect([id, await codeOf(person, operation, { id: randomUUID() })]).toEqual([id, 'code-required']);
    await person.ok(auth.twoFactor, { code: await codeFor(person.account, 1) });
    await person.ok(roles.create, newRole());
  });
});

describe('password-only roles', () => {
  test('need no code until their holder gains anything else', async () => {
    expect(
      (await admin.fails(roles.create, newRole({ permissions: ['audit.read'], passwordOnly: true }))).fields,
    ).toEqual([{ field: 'passwordOnly', code: 'sensitive-role' }]);
    const role = await admin.ok(
      roles.create,
      newRole({ permissions: ['catalogue.read'], passwordOnly: true }),
    );
    const invited = await admin.ok(staff.invite, { username: unique(), name: 'Clerk', roleIds: [role.id] });
    const clerk = talad.client();
    expect(await clerk.ok(auth.acceptInvitation, { token: tokenOf(invited), ...passwords })).toEqual({
      next: 'done',
    });
    expect(await codeOf(clerk, brands.list)).toBe('ok');

    // As a later release would, when it seeds a new permission.
    await talad.db.role.update({ where: { id: role.id }, data: { permissions: { push: 'audit.read' } } });
    expect(await codeOf(clerk, brands.list)).toBe('not-signed-in');
    expect(await clerk.ok(auth.login, { username: invited.username, password: STRONG })).toEqual({
      next: 'two-factor',
    });
  });

  test('still ask someone who has a second factor for it', async () => {
    const role = await admin.ok(roles.create, newRole({ passwordOnly: true }));
    expect(await talad.client().ok(auth.login, await talad.createAccount(role.id))).toEqual({
      next: 'two-factor',
    });
  });

  test('can hold no permission whose operations need a code', () => {
    const needingCode = [...operations.values()].filter(({ recentCode }) => recentCode);
    expect(needingCode.filter(({ permission }) => permissions[permission]?.sensitive === false)).toEqual([]);
  });
});

describe('own account', () => {
  test('replacing the second factor takes the password and both codes, and ends other sessions', async () => {
    const person = await talad.signIn('sales');
    const other = await talad.signInAs(person.account, 1);
    const { password } = person.account;
    expect((await person.fails(account.newFactor, { password: 'wrong' })).fields).toEqual([
      { field: 'password', code: 'wrong-password' },
    ]);
    const { secret } = await person.ok(account.newFactor, { password });
    expect(await codeOf(other, account.confirmFactor, { code: await codeFor({ totpSecret: secret }) })).toBe(
      'not-found',
    );
    expect(await codeOf(person, account.confirmFactor, { code: 'wrong' })).toBe('wrong-code');
    const { recoveryCodes } = await person.ok(account.confirmFactor, {
      code: await codeFor({ totpSecret: secret }),
    });
    expect([await codeOf(other, auth.me), await person.ok(account.get)]).toMatchObject([
      'not-signed-in',
      { recoveryCodesLeft: 10, sessions: [{ ip: '127.0.0.1' }] },
    ]);
    await talad.signInAs({ ...person.account, totpSecret: secret }, 1);

    await person.ok(account.newRecoveryCodes);
    expect(await codeOf(person, auth.twoFactor, { code: recoveryCodes[0] })).toBe('wrong-code');
    await ageCode(talad, person);
    expect([
      await codeOf(person, account.newFactor, { password }),
      await codeOf(person, account.newRecoveryCodes),
      await codeOf(person, account.endSessions),
    ]).toEqual(['code-required', 'code-required', 'code-required']);
  });

  test('guesses at a new second factor’s code are recorded and slowed', async () => {
    const person = await talad.signIn('sales');
    const { secret } = await person.ok(account.newFactor, { password: person.account.password });
    for (let guess = 0; guess < 5; guess++) {
      const problem = await person.fails(account.confirmFactor, { code: 'guess' });
      expect(await talad.auditOf(problem)).toMatchObject([
        { outcome: 'refused', facts: { error: { code: 'wrong-code' } } },
      ]);
    }
    const code = await codeFor({ totpSecret: secret });
    expect(await codeOf(person, account.confirmFactor, { code })).toBe('locked');
  });

  test('nobody ends another person’s session from there', async () => {
    const person = await talad.signIn('sales');
    await person.ok(account.endSessions, { sessionId: (await admin.ok(account.get)).sessionId });
    expect(await codeOf(admin, auth.me)).toBe('ok');
  });
});
