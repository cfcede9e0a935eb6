import { account, auth, brands, files, menus, roles, staff, support } from '@talad/contract';
import { staffCalls } from '@talad/upstream';
import { Call, LegacyImport, prepareDatabase } from '../src';
import { codeOf, newRole, passwords, STRONG, unique } from './support/access';
import { type Client, codeFor, faults, tokenOf, useTalad } from './support/talad';

const talad = useTalad();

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
