import * as z from 'zod';
import { batches, previewed } from './batches';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { exactText, text, upstreamId } from './core/fields';
import { sections } from './core/menu';
import { post } from './core/operation';
import { SHEET_LIMITS } from './sheets';
import { stockFields } from './stock';

export * from './batches';

export const MOST_PAIRS = 200_000;

const { quantity, unitPrice } = stockFields.shape;
const audit = audited('batch.preview', 'preview', 'ดูตัวอย่าง');
const supplierIds = z.array(upstreamId).min(1, 'required').max(MOST_PAIRS);

export const assignments = {
  preview: post('/assignments/preview', {
    permission: 'stock.write',
    audit,
    input: z.strictObject({
      supplierIds,
      /** Those that were ticked, or the filters of the product list. */
      products: z.union([
        z
          .array(z.strictObject({ id: upstreamId, name: exactText(500) }))
          .min(1, 'required')
          .max(MOST_PAIRS),
        z.strictObject({
          q: text(200).optional(),
          categoryId: upstreamId.optional(),
          subCategoryId: upstreamId.optional(),
        }),
      ]),
      quantity,
      unitPrice,
    }),
    reply: previewed,
  }),
  /** The file's own quantities and prices win over those given here. */
  previewFile: post('/assignments/file/preview', {
    permission: 'stock.write',
    audit,
    uploadLimit: SHEET_LIMITS.megabytes * 2 ** 20,
    input: z.object({
      /** Separated by commas. */
      supplierIds: z
        .string()
        .transform((ids) => ids.split(',').filter(Boolean))
        .pipe(supplierIds),
      quantity: z.coerce.number<number | string>().pipe(quantity).optional(),
      unitPrice: unitPrice.optional(),
    }),
    reply: previewed,
  }),
};

export const assignAction = audited('supplier.assign', 'assign products to', 'เพิ่มสินค้าให้');

export const assignmentFeature: Feature = {
  operations: {
    ...assignments,
    batch: batches.get,
    items: batches.items,
    start: batches.start,
    retry: batches.retry,
  },
  actions: { assignAction },
  menu: [
    {
      id: 'assignments',
      parent: sections.wholesale,
      order: 14,
      icon: 'package',
      title: both('Assign products', 'เพิ่มสินค้าให้ซัพพลายเออร์'),
      link: '/wholesale/ws-addproduct',
      permission: 'stock.write',
    },
  ],
};
