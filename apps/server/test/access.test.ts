import { randomUUID } from 'node:crypto';
import {
  account,
  allPermissions,
  auth,
  brands,
  files,
  menus,
  operations,
  permissions,
  roles,
  staff,
  support,
} from '@talad/contract';
import { staffCalls } from '@talad/upstream';
import { Call, LegacyImport, prepareDatabase } from '../src';
import { Client, codeFor, faults, tokenOf, useTalad } from './support/talad';

const talad = useTalad();
const STRONG = 'ปลาทู lantern gravel 47';
const passwords = { newPassword: STRONG, retypedPassword: STRONG };
const unique = () => `n-${randomUUID().slice(0, 8)}`;
const codeOf = async (client, operation, input?) => (await client.call(operation, input)).body.code ?? 'ok';
const newRole = (fields = {}) => ({ nameEn: unique(), nameTh: unique(), permissions: [], ...fields });
const ageCode = ({ account: { id } }) =>
  talad.sql(`UPDATE "Session" SET "verifiedAt" = now() - interval '301 seconds' WHERE "staffId" = $1`, [id]);

let admin: Client;
beforeAll(async () => {
  admin = await talad.signIn('admin');
});

describe('staff', () => {
  test('an invitation is mailed once, and its link and address reach neither the audit log nor the logs', async () => {
    const position = await admin.ok(staff.createPosition, { name: 'ผู้จัดการ' });
    const person = {
      username: 'Malee',
      name: 'มาลี',
      email: 'malee.private@example.com',
      positionId: position.id,
    };
    const reply = await admin.call(staff.invite, { ...person, roleIds: ['sales', 'catalogue', 'sales'] });
    const { id, link, mail } = reply.body;
    expect([mail, talad.upstream.received(staffCalls.mailLink).map(({ body }) => body)]).toEqual([
      'sent',
      [{ Email: person.email, Name: 'มาลี', Username: 'malee', Link: link }],
    ]);
    expect(await admin.ok(staff.get, { id })).toMatchObject({
      email: 'm•••@example.com',
      position: 'ผู้จัดการ',
      roleIds: ['catalogue', 'sales'],
      status: 'invited',
    });
    expect((await talad.auditOf(reply)).map((row) => `${row.action} ${row.outcome}`)).toEqual([
      'staff.invite done',
      'staff.mail-link intent',
      'staff.mail-link done',
    ]);

    await admin.ok(staff.update, { id, from: { name: 'มาลี' }, to: { name: 'มาลี ใจดี' } });
    expect((await talad.db.staff.findUnique({ where: { id } })).email).toBe(person.email);
    await admin.ok(staff.update, {
      id,
      from: { email: 'm•••@example.com' },
      to: { email: 'malee.second@example.com' },
    });
    const client = talad.client();
    await client.ok(auth.acceptInvitation, { token: tokenOf({ link }), ...passwords });
    const { enrolment } = await client.ok(auth.enrolment);
    const { recoveryCodes } = await client.ok(auth.twoFactor, {
      code: await codeFor({ totpSecret: enrolment.secret }),
    });
    const written = JSON.stringify([
      await talad.sql('SELECT row_to_json(e)::text FROM "AuditEntry" e'),
      talad.logLines,
    ]);
    const { sessionKey, dataKey, auditKey } = talad.config;
    const secrets = [
      tokenOf({ link }),
      STRONG,
      enrolment.secret,
      ...recoveryCodes,
      'malee.private',
      'malee.second',
    ];
    secrets.push(
      client.cookie.split('=')[1],
      sessionKey,
      dataKey,
      auditKey,
      talad.variables.UPSTREAM_PASSWORD,
    );
    expect(secrets.filter((secret) => written.includes(secret))).toEqual([]);

    expect(await admin.fails(staff.deletePosition, position)).toMatchObject({
      code: 'held-by-staff',
      values: { count: 1 },
    });
    expect((await admin.fails(staff.createPosition, { name: ' ผู้จัดการ' })).fields).toEqual([
      { field: 'name', code: 'taken' },
    ]);
    expect((await admin.ok(staff.list, { q: 'ใจดี', status: 'active', roleId: 'sales' })).items).toMatchObject(
      [{ id }],
    );
  });

  test('the link is given even when the e-mail service fails', async () => {
    talad.upstream.always(staffCalls.mailLink, faults.dropReply);
    const invited = await admin.ok(staff.invite, {
      username: unique(),
      name: 'A',
      email: 'a@example.com',
      roleIds: [],
    });
    expect([invited.mail, talad.upstream.received(staffCalls.mailLink).length]).toEqual(['unconfirmed', 1]);
    await talad.client().ok(auth.acceptInvitation, { token: tokenOf(invited), ...passwords });
  });

  test('a lost permission or a disabled account holds from the next request, on another instance', async () => {
    const role = await admin.ok(roles.create, newRole({ permissions: ['catalogue.read'] }));
    const person = (await talad.signIn(role.id)).at((await talad.startInstance()).origin);
    expect(await codeOf(person, brands.list)).toBe('ok');
    await admin.ok(roles.update, {
      id: role.id,
      from: { permissions: ['catalogue.read'] },
      to: { permissions: [] },
    });
    expect([await codeOf(person, brands.list), await codeOf(person, auth.me)]).toEqual(['forbidden', 'ok']);
    await admin.ok(staff.disable, { id: person.account.id });
    expect([await codeOf(person, auth.me), await codeOf(talad.client(), auth.login, person.account)]).toEqual(
      ['not-signed-in', 'wrong-credentials'],
    );
    await admin.ok(staff.enable, { id: person.account.id });
    expect([await codeOf(person, auth.me), await codeOf(talad.client(), auth.login, person.account)]).toEqual(
      ['not-signed-in', 'ok'],
    );
  });

  test('each reset ends sessions and leaves the other factor in force', async () => {
    const person = await talad.signIn('sales');
    const { id } = person.account;
    const reset = await admin.ok(staff.resetPassword, { id });
    expect([await codeOf(person, auth.me), await codeOf(person, auth.login, person.account)]).toEqual([
      'not-signed-in',
      'wrong-credentials',
    ]);
    await person.ok(auth.acceptInvitation, { token: tokenOf(reset), ...passwords });
    expect([await codeOf(person, auth.me), await person.ok(auth.enrolment)]).toEqual([
      'two-factor-required',
      { enrolment: null },
    ]);

    await admin.ok(staff.resetFactor, { id });
    expect(await codeOf(person, auth.enrolment)).toBe('not-signed-in');
    await person.ok(auth.login, { ...person.account, password: STRONG });
    expect(await codeOf(person, auth.twoFactor, { code: await codeFor(person.account, 1) })).toBe(
      'wrong-code',
    );
    expect((await person.ok(auth.enrolment)).enrolment.secret).toEqual(expect.any(String));
  });

  test('an admin sees a lock and lifts it, and sees sessions and ends one', async () => {
    const first = await talad.signIn('sales');
    const second = await talad.signInAs(first.account, 1);
    const { id, username } = first.account;
    for (let tries = 0; tries < 5; tries++)
      await talad.client().fails(auth.login, { username, password: 'wrong' });
    expect((await admin.ok(staff.get, { id })).locked).toBe(true);
    await admin.ok(staff.unlock, { id });
    expect([
      (await admin.ok(staff.get, { id })).locked,
      await codeOf(talad.client(), auth.login, first.account),
    ]).toEqual([false, 'ok']);

    expect((await admin.ok(staff.sessions, { id })).items).toHaveLength(2);
    await admin.ok(staff.endSessions, { id, sessionId: (await first.ok(account.get)).sessionId });
    expect([await codeOf(first, auth.me), await codeOf(second, auth.me)]).toEqual(['not-signed-in', 'ok']);
  });

  test('a deleted account keeps its history and its username', async () => {
    const person = await talad.signIn('sales');
    const { id, username } = person.account;
    await admin.ok(staff.delete, { id });
    expect([
      await codeOf(person, auth.me),
      await codeOf(admin, staff.enable, { id }),
      (await admin.ok(staff.list, { q: username })).total,
    ]).toEqual(['not-signed-in', 'not-found', 0]);
    expect(await talad.db.auditEntry.count({ where: { actor: username } })).toBe(2);
    expect((await admin.fails(staff.invite, { username, name: 'Other', roleIds: [] })).fields).toEqual([
      { field: 'username', code: 'taken' },
    ]);
  });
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
    await ageCode(person);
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
    await ageCode(person);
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

describe('menus', () => {
  const links = (items) => items.flatMap((item) => [item, ...item.children]).map((item) => item.link);

  test('an edit shows in the drawer, grants nothing, and outlasts a release that adds an entry', async () => {
    const to = { titleTh: 'ยี่ห้อ', icon: 'store', allowedRoles: ['admin', 'finance'] };
    await admin.ok(menus.update, {
      id: 'brands',
      from: { titleTh: 'แบรนด์', icon: 'tag', allowedRoles: [] },
      to,
    });
    await talad.db.menuEntry.delete({ where: { id: 'audit' } });
    await prepareDatabase(talad.config);

    const { items } = await admin.ok(menus.list, { pageSize: 1000 });
    expect(items.find(({ id }) => id === 'brands')).toMatchObject({
      ...to,
      openTo: expect.arrayContaining(['admin', 'catalogue']),
    });
    expect(links((await admin.ok(auth.me)).menu)).toEqual(expect.arrayContaining(['/brand', '/StaffLog']));
    const cataloguer = await talad.signIn('catalogue');
    const preview = await admin.ok(menus.preview, { roleId: 'catalogue' });
    expect(preview.items).toEqual((await cataloguer.ok(auth.me)).menu);
    expect([
      ...links(preview.items),
      ...links((await admin.ok(menus.preview, { roleId: 'finance' })).items),
    ]).not.toContain('/brand');
    expect(await codeOf(cataloguer, brands.list)).toBe('ok');
  });

  test('deleting a role does not open its entries to everyone, and a held role stays', async () => {
    const role = await admin.ok(roles.create, newRole());
    await admin.ok(menus.update, {
      id: 'files',
      from: { allowedRoles: [] },
      to: { allowedRoles: [role.id] },
    });
    await admin.ok(roles.delete, { id: role.id });
    expect((await talad.db.menuEntry.findUnique({ where: { id: 'files' } })).allowedRoles).toEqual(['admin']);
    await talad.createAccount('approver');
    expect(await codeOf(admin, roles.delete, { id: 'approver' })).toBe('held-by-staff');
  });
});

test('support users are masked until revealed', async () => {
  const client = await talad.signIn('support');
  const { items, total } = await client.ok(support.list, { q: 'AGENT12' });
  expect([total, items[0].email]).toEqual([1, 'a•••@example.com']);
  expect((await client.ok(support.reveal, { id: items[0].id, reason: 'legal' })).email).toBe(
    'agent12@example.com',
  );
});

test('the old back office comes over whole, after a dry run and a failure that change nothing', async () => {
  const run = (dryRun: boolean) => talad.app.get(LegacyImport).run(new Call(), { dryRun });
  const state = () =>
    Promise.all([
      talad.db.role.count(),
      talad.db.position.count(),
      talad.db.file.count(),
      talad.db.auditEntry.count(),
    ]);
  const before = await state();
  const planned = await run(true);
  expect(planned).toMatchObject({
    roles: ['Auditor', 'Data entry'],
    unmatchedMenus: ['Lucky draw /luckydraw'],
    logRows: 120,
  });
  talad.upstream.always(staffCalls.log, faults.answer({ meta: { itemCount: 3 }, data: [{ id: 1 }] }));
  await expect(run(false)).rejects.toMatchObject({ code: 'incomplete-list' });
  expect(await state()).toEqual(before);

  talad.upstream.reset();
  expect(await run(false)).toEqual(planned);
  const [clerk] = (await admin.ok(roles.list, { q: 'Data entry' })).items;
  expect([clerk.permissions, await talad.db.menuEntry.findUnique({ where: { id: 'brands' } })]).toMatchObject(
    [
      [],
      {
        titleEn: 'Brand',
        titleTh: 'ยี่ห้อ',
        icon: 'tag',
        allowedRoles: ['admin', 'catalogue', clerk.id].sort(),
      },
    ],
  );
  const [archive] = (await admin.ok(files.list, { kind: 'archive' })).items;
  const lines = (await admin.download(archive.id)).toString().trimEnd().split('\n');
  expect([lines.length, JSON.parse(lines[119]).id, archive.expiresAt]).toEqual([120, 120, null]);
  expect((await (await talad.signIn('support')).ok(files.list, { kind: 'archive' })).total).toBe(0);
  expect(await run(true)).toMatchObject({ positions: [], roles: [], menus: [] });
});
