import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { byUpstreamId, imageUrl, longText, requiredText, upstreamId } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { moneyBetween } from './core/money-between';
import { get, post } from './core/operation';
import { periodColumns, periodRow, periodState, periodStateColumn } from './core/period';
import { menuEntryOf } from './core/resource';
import { imageUpload } from './images';

export const packageTypes = {
  subscription: both('Subscription', 'ค่าสมาชิก'),
  advertising: both('Advertising', 'โฆษณา'),
  feature: both('Extra feature', 'ฟีเจอร์เสริม'),
};
const packageType = z.enum(['subscription', 'advertising', 'feature']);
const optional = z.string().nullable();

const item = z.object({
  id: z.string(),
  name: z.string(),
  type: optional,
  description: optional,
  price: optional,
  days: z.number().nullable(),
  imageUrl: optional,
});
export type Package = z.infer<typeof item>;

const packageFields = z.strictObject({
  name: requiredText(200),
  type: packageType,
  description: longText(2000)
    .nullable()
    .overwrite((typed) => typed || null)
    .default(null),
  price: moneyBetween(0, 1_000_000),
  days: z.int().min(1).max(3660),
  imageUrl: imageUrl.nullable().default(null),
});
export type PackageFields = z.infer<typeof packageFields>;

const holder = z.object({
  id: z.string(),
  supplierId: optional,
  supplierName: optional,
  ...periodRow,
  state: periodState.nullable(),
});
export type PackageHolder = z.infer<typeof holder>;

export const packages = {
  list: list('/packages', {
    record: 'package',
    title: both('Packages', 'แพ็กเกจ'),
    permission: 'packages.read',
    row: item,
    filters: { type: packageType.optional() },
    columns: {
      imageUrl: column('Image', 'รูป', { kind: 'image' }),
      name: column('Name', 'ชื่อ'),
      type: column('Type', 'ประเภท', { values: packageTypes }),
      price: column('Price', 'ราคา', { kind: 'money' }),
      days: column('Days', 'จำนวนวัน', { kind: 'integer' }),
      description: column('Description', 'รายละเอียด'),
      id: column('Id', 'รหัส', { hidden: true }),
    },
  }),
  get: get('/packages/:id', { permission: 'packages.read', input: byUpstreamId, reply: item }),
  holders: list('/package-holders', {
    record: 'package-holder',
    title: both('Suppliers with the package', 'ซัพพลายเออร์ที่มีแพ็กเกจ'),
    permission: 'packages.read',
    row: holder,
    filters: { packageId: upstreamId },
    columns: {
      supplierName: column('Supplier', 'ซัพพลายเออร์'),
      state: periodStateColumn,
      start: { label: periodColumns.start.label },
      end: { label: periodColumns.end.label },
      supplierId: column('Supplier id', 'รหัสซัพพลายเออร์', { hidden: true }),
    },
  }),
  create: post('/packages', {
    permission: 'packages.write',
    audit: audited('package.create', 'add the package', 'เพิ่มแพ็กเกจ'),
    input: packageFields,
    reply: item,
  }),
  uploadImage: imageUpload('/packages/images', 'packages.write'),
};

export const packageFeature: Feature = {
  operations: packages,
  menu: [
    menuEntryOf(packages.list, {
      parent: sections.marketing,
      order: 30,
      icon: 'package',
      link: '/productfeature',
    }),
  ],
};
