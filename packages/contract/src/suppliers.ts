import type * as z from 'zod';
import {
  addressColumns,
  business,
  businessDetail,
  businessOptions,
  businessUsers,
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

export * from './businesses';

const supplier = business.extend({ citizenId: personal.digits, taxId: personal.digits });
export type Supplier = z.infer<typeof supplier>;

export const suppliers = {
  list: list('/suppliers', {
    record: 'supplier',
    title: both('Suppliers', 'ซัพพลายเออร์'),
    permission: 'suppliers.read',
    row: supplier,
    columns: {
      name: column('Name', 'ชื่อ'),
      contactName: column('Contact', 'ผู้ติดต่อ'),
      taxId: column('Tax id', 'เลขผู้เสียภาษี', { kind: 'citizen-id' }),
      citizenId: column('Citizen id', 'เลขบัตรประชาชน', { kind: 'citizen-id' }),
      ...addressColumns,
      id: column('Id', 'รหัส', { hidden: true }),
    },
  }),
  options: businessOptions('/suppliers/options'),
  get: get('/suppliers/:id', {
    permission: 'suppliers.read',
    audit: audited('supplier.view', 'open the supplier', 'เปิดดูซัพพลายเออร์'),
    input: byUpstreamId,
    reply: businessDetail,
  }),
  reveal: post('/suppliers/:id/reveal', {
    permission: 'suppliers.reveal',
    audit: audited('supplier.reveal', 'reveal personal data of the supplier', 'เปิดดูข้อมูลส่วนบุคคลของซัพพลายเออร์'),
    input: byUpstreamId.extend({ reason: revealReason }),
    reply: unmasked(businessDetail),
  }),
  users: businessUsers('supplier', both('Supplier users', 'ผู้ใช้ของซัพพลายเออร์'), 'suppliers.read'),
  revealUser: post('/supplier-users/:id/reveal', {
    permission: 'suppliers.reveal',
    audit: audited(
      'supplier.reveal-user',
      'reveal personal data of the supplier’s user',
      'เปิดดูข้อมูลส่วนบุคคลของผู้ใช้ของซัพพลายเออร์',
    ),
    ...userReveal,
  }),
};

export const supplierFeature: Feature = {
  operations: suppliers,
  menu: [
    menuEntryOf(suppliers.list, {
      parent: sections.wholesale,
      order: 10,
      icon: 'factory',
      link: '/wholesale/seller',
    }),
  ],
};
