import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import { editOf } from './core/edit';
import type { Feature } from './core/feature';
import { exactText, money, upstreamId } from './core/fields';
import { column, list, MAX_PAGE_SIZE } from './core/list';
import { sections } from './core/menu';
import { post } from './core/operation';
import { menuEntryOf } from './core/resource';
import { eachResult } from './each';

export const stockStatuses = { active: both('On sale', 'เปิดขาย'), inactive: both('Off sale', 'ปิดขาย') };

const optional = z.string().nullable();
const item = z.object({
  id: z.string(),
  productId: optional,
  name: z.string(),
  imageUrl: optional,
  category: optional,
  subCategory: optional,
  /** Upstream's own code, if it is none that we know. */
  status: z.string(),
  quantity: z.number(),
  unitPrice: z.string(),
});
export type StockItem = z.infer<typeof item>;

const MOST_BAHT = 9_999_999;

export const stockFields = z.strictObject({
  status: z.enum(['active', 'inactive']),
  quantity: z.number().min(0).max(1_000_000_000).refine(Number.isInteger, 'not-whole'),
  unitPrice: money.check((context) => {
    if (Number(context.value) > MOST_BAHT)
      context.issues.push({ code: 'too_big', origin: 'number', maximum: MOST_BAHT, input: context.value });
  }),
});
export type StockFields = z.infer<typeof stockFields>;

/** The name only narrows the search for the row. */
const edit = editOf(upstreamId, stockFields).safeExtend({ name: exactText(500).optional() });
export type StockEdit = z.infer<typeof edit>;

export const stock = {
  list: list('/stock', {
    record: 'stock',
    title: both('Stock', 'สต็อกสินค้า'),
    permission: 'stock.read',
    row: item,
    filters: {
      supplierId: upstreamId,
      categoryId: upstreamId.optional(),
      subCategoryId: upstreamId.optional(),
    },
    columns: {
      name: column('Name', 'ชื่อสินค้า'),
      category: column('Category', 'หมวดหมู่'),
      subCategory: column('Sub-category', 'หมวดหมู่ย่อย', { hidden: true }),
      productId: column('Product id', 'รหัสสินค้า', { hidden: true }),
      status: column('Status', 'สถานะ', { values: stockStatuses }),
      quantity: column('Quantity', 'จำนวน', { kind: 'integer' }),
      unitPrice: column('Unit price', 'ราคาต่อหน่วย', { kind: 'money' }),
    },
  }),
  save: post('/stock/edits', {
    permission: 'stock.write',
    audit: audited('supplier.edit-stock', 'edit the stock of', 'แก้ไขสต็อกของ'),
    input: z.strictObject({ supplierId: upstreamId, edits: z.array(edit).min(1).max(MAX_PAGE_SIZE) }),
    reply: eachResult,
  }),
};

export const stockFeature: Feature = {
  operations: stock,
  menu: [
    menuEntryOf(stock.list, {
      parent: sections.wholesale,
      order: 12,
      list: undefined,
      icon: 'warehouse',
      link: '/wholesale/stock',
    }),
  ],
};
