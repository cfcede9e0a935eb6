import * as z from 'zod';
import { audited } from './core/audit-action';
import { type Bilingual, both } from './core/bilingual';
import type { Feature } from './core/feature';
import { imageUrl, requiredText, text, upstreamId } from './core/fields';
import { column, list, type ListOperation } from './core/list';
import { sections } from './core/menu';
import { type Operation, put } from './core/operation';
import { menuEntryOf, operationsOf, resource } from './core/resource';

const optional = z.string().nullable();
const common = z.object({ id: z.string(), name: z.string(), code: optional, active: z.boolean() });

const category = common.extend({ bannerUrl: optional, iconUrl: optional });
export type Category = z.infer<typeof category>;

const subCategory = common.extend({ imageUrl: optional, categoryId: z.string() });
export type SubCategory = z.infer<typeof subCategory>;

const name = requiredText(200);
const code = text(50)
  .nullable()
  .overwrite((typed) => typed || null)
  .default(null);
const image = imageUrl.nullable().default(null);

const state = z.strictObject({ id: upstreamId, active: z.boolean() });
export type SetActive = Operation<typeof state, typeof common>;

/** It names the state that is wanted, so sending it twice changes nothing more. */
function setActive({ path, record }: ListOperation, noun: Bilingual): SetActive {
  return put(`${path}/:id/active`, {
    permission: 'catalogue.write',
    audit: audited(`${record}.switch`, `switch the ${noun.en}`, `เปลี่ยนสถานะ${noun.th}`),
    input: state,
    reply: common,
  });
}

const filters = { active: z.enum(['true', 'false']).optional() };
const nameColumn = column('Name', 'ชื่อ', { sortable: true });
const lastColumns = {
  code: column('Code', 'รหัสหมวดหมู่', { sortable: true }),
  active: column('Status', 'สถานะ', {
    sortable: true,
    values: { true: both('Active', 'ใช้งาน'), false: both('Inactive', 'ปิดใช้งาน') },
  }),
  id: column('Id', 'รหัส', { hidden: true }),
};

const categoryNoun = both('category', 'หมวดหมู่');
const categoryList = list('/categories', {
  record: 'category',
  title: both('Categories', 'หมวดหมู่'),
  permission: 'catalogue.read',
  row: category,
  filters,
  columns: {
    iconUrl: column('Icon', 'ไอคอน', { kind: 'image' }),
    bannerUrl: column('Banner', 'แบนเนอร์', { kind: 'image' }),
    name: nameColumn,
    ...lastColumns,
  },
});
export const categories = {
  ...resource(categoryList, {
    noun: categoryNoun,
    write: 'catalogue.write',
    item: category,
    fields: z.strictObject({ name, code, bannerUrl: image, iconUrl: image }),
  }),
  setActive: setActive(categoryList, categoryNoun),
};

const subCategoryNoun = both('sub-category', 'หมวดหมู่ย่อย');
const subCategoryList = list('/sub-categories', {
  record: 'sub-category',
  title: both('Sub-categories', 'หมวดหมู่ย่อย'),
  permission: 'catalogue.read',
  row: subCategory.extend({ category: optional }),
  filters: { ...filters, categoryId: upstreamId.optional() },
  columns: {
    imageUrl: column('Image', 'รูป', { kind: 'image' }),
    name: nameColumn,
    category: column('Category', 'หมวดหมู่', { sortable: true }),
    ...lastColumns,
  },
});
export const subCategories = {
  ...resource(subCategoryList, {
    noun: subCategoryNoun,
    write: 'catalogue.write',
    item: subCategory,
    fields: z.strictObject({ name, code, categoryId: upstreamId, imageUrl: image }),
  }),
  setActive: setActive(subCategoryList, subCategoryNoun),
};

const parent = sections.masterData;
export const categoryFeature: Feature = {
  operations: operationsOf({ main: categories, sub: subCategories }),
  menu: [
    menuEntryOf(categoryList, { parent, order: 10, icon: 'folder', link: '/master-data/category' }),
    menuEntryOf(subCategoryList, { parent, order: 20, icon: 'folder', link: '/master-data/sub-category' }),
  ],
};
