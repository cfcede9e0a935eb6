import * as z from 'zod';
import { audited } from './core/audit-action';
import { bilingual } from './core/bilingual';
import type { Feature } from './core/feature';
import { exactText } from './core/fields';
import { get, post } from './core/operation';

export const PASSWORD_LENGTH = { min: 15, max: 128 };

export const username = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9][a-z0-9._-]{2,39}$/, 'not-a-username');
export const givenCode = exactText(40).min(1);
export const givenPassword = z.string().min(1).max(1024);
const newPassword = exactText(PASSWORD_LENGTH.max).min(PASSWORD_LENGTH.min);
const token = z.string().regex(/^[\w-]{1,100}$/);

const retyped = z.superRefine<{ newPassword: string; retypedPassword: string }>((given, context) => {
  if (given.newPassword === given.retypedPassword) return;
  context.addIssue({ code: 'custom', path: ['retypedPassword'], message: 'passwords-differ' });
});

export const enrolment = z.object({ secret: z.string(), qrCode: z.string() });

const nextStep = z.object({ next: z.enum(['two-factor', 'done']) });

const menuLink = z.object({
  id: z.string(),
  title: bilingual,
  icon: z.string(),
  link: z.string().nullable(),
  /** The path of the list that its page opens on. */
  list: z.string().optional(),
});
export const menuItem = menuLink.extend({ children: z.array(menuLink) });
export type MenuItem = z.infer<typeof menuItem>;

const me = z.object({
  id: z.string(),
  username: z.string(),
  name: z.string(),
  roles: z.array(z.object({ id: z.string(), name: bilingual })),
  permissions: z.array(z.string()),
  menu: z.array(menuItem),
  /** By route, the operations that are off because they need an assumed upstream call, and that call's service. */
  disabled: z.record(z.string(), z.string()),
});
export type Me = z.infer<typeof me>;

export const auth = {
  me: get('/me', { permission: 'signed-in', reply: me }),
  login: post('/auth/login', {
    permission: 'public',
    audit: audited('session.password', 'enter a password', 'กรอกรหัสผ่าน'),
    input: z.object({ username: exactText(200).trim().toLowerCase().min(1), password: givenPassword }),
    reply: nextStep,
  }),
  /** Holds a new secret when the account has no second factor yet. */
  enrolment: get('/auth/two-factor', {
    permission: 'signing-in',
    reply: z.object({ enrolment: enrolment.nullable() }),
  }),
  twoFactor: post('/auth/two-factor', {
    permission: 'signing-in',
    audit: audited('session.sign-in', 'sign in', 'เข้าสู่ระบบ'),
    input: z.object({ code: givenCode }),
    /** Recovery codes come once, with the code that completes enrolment. */
    reply: z.object({ recoveryCodes: z.array(z.string()).optional() }),
  }),
  logout: post('/auth/logout', {
    permission: 'signing-in',
    audit: audited('session.sign-out', 'sign out', 'ออกจากระบบ'),
  }),
  changePassword: post('/auth/password', {
    permission: 'signed-in',
    audit: audited('staff.change-password', 'change their password', 'เปลี่ยนรหัสผ่านของตนเอง'),
    input: z
      .strictObject({ oldPassword: givenPassword, newPassword, retypedPassword: givenPassword })
      .check(retyped),
  }),
  acceptInvitation: post('/auth/invitation', {
    permission: 'public',
    audit: audited('staff.accept-invitation', 'accept an invitation', 'ตอบรับคำเชิญ'),
    input: z.strictObject({ token, newPassword, retypedPassword: givenPassword }).check(retyped),
    reply: nextStep,
  }),
};

/** Recorded where no operation of the same name is called. */
export const authActions = {
  createTrialAccount: audited('staff.create-trial', 'add the trial account', 'เพิ่มบัญชีทดลอง'),
};

export const authFeature: Feature = { operations: auth, actions: authActions };
