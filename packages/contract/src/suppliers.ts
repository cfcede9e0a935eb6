import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { byUpstreamId } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get, post } from './core/operation';
import { personal, revealReason, unmasked } from './core/personal';

const optional = z.string().nullable();

const supplier = z.object({
  id: z.string(),
  name: z.string(),
  imageUrl: optional,
  contactName: optional,
  citizenId: personal.digits,
  taxId: personal.digits,
  address: optional,
  subDistrict: optional,
  district: optional,
  province: optional,
  region: optional,
  postcode: optional,
});
export type Supplier = z.infer<typeof supplier>;

const supplierDetail = supplier.extend({
  businessTypeCode: optional,
  email: personal.email,
  phone: personal.digits,
});
export type SupplierDetail = z.infer<typeof supplierDetail>;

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
      address: column('Address', 'ที่อยู่', { hidden: true }),
      subDistrict: column('Sub-district', 'ตำบล/แขวง', { hidden: true }),
      district: column('District', 'อำเภอ/เขต'),
      province: column('Province', 'จังหวัด'),
      region: column('Region', 'ภาค', { hidden: true }),
      postcode: column('Postcode', 'รหัสไปรษณีย์', { hidden: true }),
      id: column('Id', 'รหัส', { hidden: true }),
    },
  }),
  get: get('/suppliers/:id', {
    permission: 'suppliers.read',
    audit: audited('supplier.view', 'open the supplier', 'เปิดดูซัพพลายเออร์'),
    input: byUpstreamId,
    reply: supplierDetail,
  }),
  reveal: post('/suppliers/:id/reveal', {
    permission: 'suppliers.reveal',
    audit: audited('supplier.reveal', 'reveal personal data of the supplier', 'เปิดดูข้อมูลส่วนบุคคลของซัพพลายเออร์'),
    input: byUpstreamId.extend({ reason: revealReason }),
    reply: unmasked(supplierDetail),
  }),
};

export const supplierFeature: Feature = {
  operations: suppliers,
  menu: [
    {
      id: 'suppliers',
      parent: sections.wholesale,
      order: 10,
      icon: 'factory',
      title: suppliers.list.title,
      link: '/wholesale/seller',
      permission: 'suppliers.read',
    },
  ],
};
