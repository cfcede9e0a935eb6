import { randomUUID } from 'node:crypto';
import { account, roles, staff } from '@talad/contract';
import { codeFor } from '../support/talad';
import type { Examples } from './example';

const colleague = async (talad) => ({ input: { id: (await talad.createAccount('sales')).id } });
const newRole = () => ({ nameEn: randomUUID(), nameTh: randomUUID(), permissions: ['catalogue.read'] });
const onColleague = 'get delete disable enable unlock resetFactor resetPassword sessions endSessions'.split(
  ' ',
);

export const examples: Examples = {
  ...Object.fromEntries(onColleague.map((name) => [`staff.${name}`, colleague])),
  'staff.invite': () => ({ input: { username: 'walked-in', name: 'Walked In', roleIds: ['sales'] } }),
  'staff.update': async (talad) => {
    const { id, username } = await talad.createAccount();
    return { input: { id, from: { name: username }, to: { name: 'Renamed' } } };
  },
  'staff.createPosition': () => ({ input: { name: 'Walker' } }),
  'staff.deletePosition': async (_, admin) => ({
    input: await admin.ok(staff.createPosition, { name: 'Gone' }),
  }),
  'roles.get': () => ({ input: { id: 'sales' } }),
  'roles.create': () => ({ input: newRole() }),
  'roles.update': async (_, admin) => {
    const { id } = await admin.ok(roles.create, newRole());
    return { input: { id, from: { passwordOnly: false }, to: { passwordOnly: true } } };
  },
  'roles.delete': async (talad) => ({ input: { id: await talad.createRole([]) } }),
  'menus.preview': () => ({ input: { roleId: 'sales' } }),
  'menus.update': () => ({ input: { id: 'brands', from: { icon: 'tag' }, to: { icon: 'store' } } }),
  'account.newFactor': (_, admin) => ({ input: { password: admin.account.password } }),
  'account.confirmFactor': async (_, admin) => {
    const { secret } = await admin.ok(account.newFactor, { password: admin.account.password });
    return { input: { code: await codeFor({ totpSecret: secret }) } };
  },
  'support.reveal': () => ({ input: { id: '1', reason: 'support-request' } }),
};
