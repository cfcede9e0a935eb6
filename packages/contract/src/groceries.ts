import type * as z from 'zod';
import {
  addressColumns,
  business,
  businessDetail,
  businessOptions,
  businessUsers,
  byBusinessUser,
  userReveal,
} from './businesses';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { byUpstreamId } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get, post } from './core/operation';
import { personal, revealReason, unmasked } from './core/personal';
import { menuEntryOf } from './core/resource';

const grocery = business.extend({ phone: personal.digits });
export type Grocery = z.infer<typeof grocery>;

export const groceries = {
  list: list('/groceries', {
    record: 'grocery',
    title: both('Groceries', 'ร้านค้าปลีก'),
    permission: 'groceries.read',
    row: grocery,
    columns: {
      name: column('Name', 'ชื่อ'),
      contactName: column('Contact', 'ผู้ติดต่อ'),
      phone: column('Phone', 'โทรศัพท์', { kind: 'phone' }),
      ...addressColumns,
      id: column('Id', 'รหัส'),
    },
  }),
  options: businessOptions('/groceries/options'),
  get: get('/groceries/:id', {
    permission: 'groceries.read',
    audit: audited('grocery.view', 'open the grocery', 'เปิดดูร้านค้า'),
    input: byUpstreamId,
    reply: businessDetail,
  }),
  reveal: post('/groceries/:id/reveal', {
    permission: 'groceries.reveal',
    audit: audited('grocery.reveal', 'reveal personal data of the grocery', 'เปิดดูข้อมูลส่วนบุคคลของร้านค้า'),
    input: byUpstreamId.extend({ reason: revealReason }),
    reply: unmasked(businessDetail),
  }),
  users: businessUsers('grocery', both('Grocery users', 'ผู้ใช้ของร้านค้า'), 'groceries.read'),
  revealUser: post('/grocery-users/:id/reveal', {
    permission: 'groceries.reveal',
    audit: audited(
      'grocery.reveal-user',
      'reveal personal data of the grocery’s user',
      'เปิดดูข้อมูลส่วนบุคคลของผู้ใช้ของร้านค้า',
    ),
    ...userReveal,
  }),
  /** The marketplace sends the user a link. No password passes through Talad. */
  resetPassword: post('/grocery-users/:id/password-reset', {
    permission: 'groceries.reset-password',
    audit: audited('grocery.reset-password', 'start a password reset for', 'เริ่มการตั้งรหัสผ่านใหม่ให้'),
    input: byBusinessUser,
  }),
};

export const groceryFeature: Feature = {
  operations: groceries,
  menu: [
    menuEntryOf(groceries.list, {
      parent: sections.grocery,
      order: 10,
      icon: 'store',
      link: '/grocery/grocerys',
    }),
    {
      id: 'grocery-passwords',
      parent: sections.grocery,
      order: 30,
      icon: 'shield',
      title: both('Password reset', 'ตั้งรหัสผ่านใหม่'),
      link: '/grocery/gc-password',
      permission: 'groceries.reset-password',
    },
  ],
};
