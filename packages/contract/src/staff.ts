import * as z from 'zod';
import { session } from './account';
import { username } from './auth';
import { type AuditAction, audited } from './core/audit-action';
import { bilingual, both } from './core/bilingual';
import { editOf } from './core/edit';
import type { Feature } from './core/feature';
import { byId, instant, oneOf, requiredText, upstreamId } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get, type Operation, patch, post, remove } from './core/operation';
import { personal } from './core/personal';
import { menuEntryOf } from './core/resource';
import { roleId, roleIds } from './roles';

const permission = 'staff.manage';

export const staffStatuses = {
  active: both('Active', 'ใช้งานอยู่'),
  invited: both('Has a link', 'รอตั้งรหัสผ่าน'),
  expired: both('Link expired', 'ลิงก์หมดอายุ'),
  disabled: both('Disabled', 'ถูกระงับ'),
};
const status = oneOf(staffStatuses);

const member = z.object({
  id: z.string(),
  username: z.string(),
  name: z.string(),
  email: personal.email,
  positionId: z.string().nullable(),
  position: z.string().nullable(),
  upstreamId: z.string().nullable(),
  roleIds: z.array(z.string()),
  roles: bilingual,
  status,
  secondFactor: z.enum(['yes', 'no']),
  /** After too many wrong passwords or codes. */
  locked: z.boolean(),
  lastSignInAt: instant.nullable(),
  /** False for the caller's own account, and for one with access that the caller lacks. */
  manageable: z.boolean(),
});
export type StaffMember = z.infer<typeof member>;

const staffFields = z.strictObject({
  name: requiredText(100),
  email: z.string().trim().max(254, { abort: true }).check(z.email('not-an-email')).nullable().default(null),
  positionId: z.uuid().nullable().default(null),
  upstreamId: upstreamId.nullable().default(null),
  roleIds,
});
export const newStaff = staffFields.extend({ username });
export type NewStaff = z.input<typeof newStaff>;

export const mailOutcomes = {
  sent: both('It was also sent by e-mail.', 'ส่งลิงก์ทางอีเมลด้วยแล้ว'),
  'no-address': both('No e-mail was sent, as they have no address.', 'ไม่ได้ส่งอีเมล เพราะไม่มีที่อยู่อีเมล'),
  off: both(
    'No e-mail was sent: the operator has not enabled that call.',
    'ไม่ได้ส่งอีเมล เพราะผู้ดูแลระบบยังไม่ได้เปิดใช้การส่งอีเมล',
  ),
  unconfirmed: both('The e-mail service did not confirm sending it.', 'บริการอีเมลไม่ได้ยืนยันการส่ง'),
};
export type MailOutcome = keyof typeof mailOutcomes;

/** The link is in this reply and nowhere else. */
const invitation = z.object({
  id: z.string(),
  username: z.string(),
  link: z.string(),
  mail: oneOf(mailOutcomes),
});
export type Invitation = z.infer<typeof invitation>;

function change(name: string, audit: AuditAction): Operation<typeof byId, z.ZodVoid> {
  return post(`/staff/:id/${name}`, { permission, recentCode: true, audit, input: byId });
}

const position = z.object({ id: z.string(), name: z.string(), staffCount: z.number() });

export const staff = {
  list: list('/staff', {
    record: 'staff',
    title: both('Staff', 'พนักงาน'),
    permission,
    row: member,
    filters: { status: status.optional(), roleId: roleId.optional(), positionId: z.uuid().optional() },
    columns: {
      name: column('Name', 'ชื่อ', { sortable: true }),
      username: column('Username', 'ชื่อผู้ใช้', { sortable: true }),
      position: column('Position', 'ตำแหน่ง'),
      roles: column('Roles', 'บทบาท', { kind: 'bilingual' }),
      status: column('Status', 'สถานะ', { values: staffStatuses }),
      secondFactor: column('Second factor', 'ยืนยันสองขั้นตอน', {
        values: { yes: both('On', 'ตั้งค่าแล้ว'), no: both('Not yet', 'ยังไม่ได้ตั้งค่า') },
      }),
      lastSignInAt: column('Last sign-in', 'เข้าสู่ระบบล่าสุด', { kind: 'instant' }),
      email: column('E-mail', 'อีเมล', { hidden: true }),
      upstreamId: column('Upstream id', 'รหัสในระบบต้นทาง', { hidden: true }),
    },
  }),
  get: get('/staff/:id', { permission, input: byId, reply: member }),
  invite: post('/staff', {
    permission,
    recentCode: true,
    audit: audited('staff.invite', 'invite', 'เชิญ'),
    input: newStaff,
    reply: invitation,
  }),
  update: patch('/staff/:id', {
    permission,
    recentCode: true,
    audit: audited('staff.update', 'edit the account', 'แก้ไขบัญชี'),
    input: editOf(z.uuid(), staffFields),
    reply: member,
  }),
  delete: remove('/staff/:id', {
    permission,
    recentCode: true,
    audit: audited('staff.delete', 'delete the account', 'ลบบัญชี'),
    input: byId,
  }),
  disable: change('disable', audited('staff.disable', 'disable the account', 'ระงับบัญชี')),
  enable: change('enable', audited('staff.enable', 'enable the account', 'เปิดใช้บัญชี')),
  unlock: change('unlock', audited('staff.unlock', 'unlock the account', 'ปลดล็อกบัญชี')),
  resetFactor: change(
    'reset-second-factor',
    audited('staff.reset-factor', 'reset the second factor of', 'รีเซ็ตการยืนยันสองขั้นตอนของ'),
  ),
  /** Voids the password and any earlier link, and gives a new link. */
  resetPassword: post('/staff/:id/reset-password', {
    permission,
    recentCode: true,
    audit: audited('staff.reset-password', 'reset the password of', 'รีเซ็ตรหัสผ่านของ'),
    input: byId,
    reply: invitation,
  }),
  sessions: get('/staff/:id/sessions', {
    permission,
    input: byId,
    reply: z.object({ items: z.array(session) }),
  }),
  /** Without `sessionId`, all of them. */
  endSessions: post('/staff/:id/end-sessions', {
    permission,
    recentCode: true,
    audit: audited('staff.end-sessions', 'end sessions of', 'ยุติเซสชันของ'),
    input: byId.extend({ sessionId: z.uuid().optional() }),
  }),

  positions: list('/positions', {
    record: 'position',
    title: both('Positions', 'ตำแหน่งงาน'),
    permission,
    row: position,
    columns: {
      name: column('Name', 'ชื่อ', { sortable: true }),
      staffCount: column('Staff', 'จำนวนพนักงาน', { kind: 'integer' }),
    },
  }),
  createPosition: post('/positions', {
    permission,
    audit: audited('position.create', 'add the position', 'เพิ่มตำแหน่ง'),
    input: z.strictObject({ name: requiredText(100) }),
    reply: position,
  }),
  deletePosition: remove('/positions/:id', {
    permission,
    audit: audited('position.delete', 'delete the position', 'ลบตำแหน่ง'),
    input: byId,
  }),
};

export const staffActions = {
  mailLink: audited('staff.mail-link', 'send a link by e-mail to', 'ส่งลิงก์ทางอีเมลถึง'),
  archiveLog: audited('file.archive', 'archive the old staff log as', 'เก็บบันทึกการใช้งานของระบบเดิมเป็นไฟล์'),
};

const parent = sections.access;
export const staffFeature: Feature = {
  operations: staff,
  actions: staffActions,
  menu: [
    menuEntryOf(staff.list, { parent, order: 10, icon: 'users', link: '/staff/employee' }),
    menuEntryOf(staff.positions, { parent, order: 20, icon: 'tag', link: '/staff/position' }),
  ],
};
