import { randomUUID } from 'node:crypto';
import { staff } from '@talad/contract';
import { codeFor, tokenOf } from '../support/talad';
import type { Examples } from './example';

const passwords = (password = randomUUID()) => ({ newPassword: password, retypedPassword: password });

export const examples: Examples = {
  'auth.login': async (talad) => ({ input: await talad.createAccount() }),
  'auth.twoFactor': async (talad) => {
    const client = await talad.givePassword(await talad.createAccount());
    return { client, input: { code: await codeFor(client.account) } };
  },
  'auth.changePassword': (_, admin) => ({ input: { oldPassword: admin.account.password, ...passwords() } }),
  'auth.acceptInvitation': async (_, admin) => {
    const invited = await admin.ok(staff.invite, { username: 'walker', name: 'Walker', roleIds: [] });
    return { input: { token: tokenOf(invited), ...passwords() } };
  },
};
