import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import { editOf } from './core/edit';
import type { Feature } from './core/feature';
import { byUpstreamId, imageUrl, requiredText, upstreamId } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get, patch, post, remove } from './core/operation';
import { menuEntryOf } from './core/resource';
import { imageUpload } from './images';

const brand = z.object({ id: z.string(), name: z.string(), imageUrl: z.string().nullable() });
export type Brand = z.infer<typeof brand>;

export const brandFields = z.strictObject({
  name: requiredText(200),
  imageUrl: imageUrl.nullable().default(null),
});
export type BrandFields = z.infer<typeof brandFields>;

export const brands = {
  list: list('/brands', {
    record: 'brand',
    title: both('Brands', 'แบรนด์'),
    permission: 'catalogue.read',
    row: brand,
    columns: {
      imageUrl: column('Image', 'รูป', { kind: 'image' }),
      name: column('Name', 'ชื่อ'),
      id: column('Id', 'รหัส'),
    },
  }),
  get: get('/brands/:id', { permission: 'catalogue.read', input: byUpstreamId, reply: brand }),
  create: post('/brands', {
    permission: 'catalogue.write',
    audit: audited('brand.create', 'add the brand', 'เพิ่มแบรนด์'),
    input: brandFields,
    reply: brand,
  }),
  update: patch('/brands/:id', {
    permission: 'catalogue.write',
    audit: audited('brand.update', 'edit the brand', 'แก้ไขแบรนด์'),
    input: editOf(upstreamId, brandFields),
    reply: brand,
  }),
  delete: remove('/brands/:id', {
    permission: 'catalogue.write',
    audit: audited('brand.delete', 'delete the brand', 'ลบแบรนด์'),
    input: byUpstreamId,
  }),
  uploadImage: imageUpload('/catalogue/images', 'catalogue.write'),
};

export const brandFeature: Feature = {
  operations: brands,
  menu: [menuEntryOf(brands.list, { parent: sections.catalogue, order: 20, icon: 'tag', link: '/brand' })],
};
