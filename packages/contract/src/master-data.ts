import * as z from 'zod';
import { type Bilingual, both } from './core/bilingual';
import type { Feature } from './core/feature';
import { requiredText } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { deletableResource, menuEntryOf, operationsOf } from './core/resource';

export * from './core/resource';

const named = z.object({ id: z.string(), name: z.string() });
export type Named = z.infer<typeof named>;

const fields = z.strictObject({ name: requiredText(200) });
const name = column('Name', 'ชื่อ', { sortable: true });
const columns = { name, id: column('Id', 'รหัส') };

export const units = deletableResource(
  list('/units', {
    record: 'unit',
    title: both('Units', 'หน่วยนับ'),
    permission: 'catalogue.read',
    row: named,
    columns,
  }),
  { noun: both('unit', 'หน่วยนับ'), write: 'catalogue.write', item: named, fields },
);

export const restrictedContent = deletableResource(
  list('/restricted-content', {
    record: 'restricted-content',
    title: both('Restricted content', 'เนื้อหาต้องห้าม'),
    permission: 'master-data.read',
    row: named,
    columns,
  }),
  { noun: both('restricted content', 'เนื้อหาต้องห้าม'), write: 'master-data.write', item: named, fields },
);

function typeList(record: string, title: Bilingual): ReturnType<typeof list<typeof named>> {
  return list(`/${record}s`, {
    record,
    title,
    permission: 'master-data.read',
    row: named,
    columns: { name, id: column('Code', 'รหัส', { sortable: true }) },
  });
}

/** Lists that nobody changes here. */
export const fixedLists = {
  groceryAddressTypes: typeList('grocery-address-type', both('Grocery address types', 'ประเภทที่อยู่ร้านค้าปลีก')),
  groceryBusinessTypes: typeList(
    'grocery-business-type',
    both('Grocery business types', 'ประเภทธุรกิจร้านค้าปลีก'),
  ),
  supplierAddressTypes: typeList('wholesale-address-type', both('Wholesale address types', 'ประเภทที่อยู่ค้าส่ง')),
  supplierBusinessTypes: typeList(
    'wholesale-business-type',
    both('Wholesale business types', 'ประเภทธุรกิจค้าส่ง'),
  ),
  banks: list('/banks', {
    record: 'bank',
    title: both('Banks', 'ธนาคาร'),
    permission: 'master-data.read',
    row: named.extend({ nameEn: z.string(), clearingCode: z.string().nullable() }),
    columns: {
      id: column('Code', 'รหัส', { sortable: true }),
      name: column('Thai name', 'ชื่อภาษาไทย', { sortable: true }),
      nameEn: column('English name', 'ชื่อภาษาอังกฤษ', { sortable: true }),
      clearingCode: column('Clearing code', 'รหัสธนาคาร', { sortable: true }),
    },
  }),
};

export const fixedListLinks: Record<keyof typeof fixedLists, string> = {
  groceryAddressTypes: '/master-data/GC/address-type',
  groceryBusinessTypes: '/master-data/GC/business-type',
  supplierAddressTypes: '/master-data/WS/address-type',
  supplierBusinessTypes: '/master-data/WS/business-type',
  banks: '/master-data/bank/bank',
};

const parent = sections.masterData;
export const masterDataFeature: Feature = {
  operations: { ...operationsOf({ units, restrictedContent }), ...fixedLists },
  menu: [
    menuEntryOf(units.list, { parent, order: 30, icon: 'package', link: '/master-data/unit' }),
    menuEntryOf(restrictedContent.list, {
      parent,
      order: 80,
      icon: 'shield',
      link: '/master-data/restrictcontent',
    }),
    ...Object.entries(fixedListLinks).map(([key, link], index) =>
      menuEntryOf(fixedLists[key as keyof typeof fixedLists], {
        parent,
        order: 90 + index,
        icon: 'list',
        link,
      }),
    ),
  ],
};
