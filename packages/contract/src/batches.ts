import * as z from 'zod';
import { audited } from './core/audit-action';
import { bilingual, both } from './core/bilingual';
import { byId, oneOf } from './core/fields';
import { column, list } from './core/list';
import { get, post } from './core/operation';
import { job } from './jobs';

export const batchKinds = {
  assignment: { permission: 'stock.write' },
  'stock-import': { permission: 'stock.write' },
  'product-import': { permission: 'catalogue.write' },
} as const;
export type BatchKind = keyof typeof batchKinds;

export const rowStates = {
  pending: both('Not sent', 'ยังไม่ได้ส่ง'),
  sending: both('Sending', 'กำลังส่ง'),
  done: both('Done', 'สำเร็จ'),
  skipped: both('Nothing to do', 'ไม่ต้องดำเนินการ'),
  invalid: both('Has errors', 'มีข้อผิดพลาด'),
  failed: both('Failed', 'ไม่สำเร็จ'),
  unknown: both('Not confirmed', 'ไม่ได้รับการยืนยัน'),
};
export type RowState = keyof typeof rowStates;
const rowState = oneOf(rowStates);

const optional = z.string().nullable();
const item = z.object({
  id: z.string(),
  line: z.number(),
  supplierId: optional,
  supplier: optional,
  productId: optional,
  name: optional,
  barcode: optional,
  state: rowState,
  /** What is to change, or why nothing did. */
  note: bilingual,
});
export type BatchItem = z.infer<typeof item>;

const batch = z.object({
  id: z.string(),
  kind: oneOf(batchKinds),
  title: bilingual,
  /** Only its owner may start or retry it. */
  mine: z.boolean(),
  counts: z.record(rowState, z.number()),
  /** Null while it is only a preview. */
  job: job.nullable(),
});
export type Batch = z.infer<typeof batch>;

export const previewed = z.object({ id: z.string() });

/** A preview stores a batch, and starting it sends exactly what was shown. Each also needs its kind's permission. */
export const batches = {
  get: get('/batches/:id', { permission: 'signed-in', input: byId, reply: batch }),
  items: list('/batch-items', {
    record: 'batch-item',
    title: both('Report', 'รายงานผล'),
    permission: 'signed-in',
    row: item,
    filters: { batchId: z.uuid(), state: rowState.optional() },
    columns: {
      line: column('Line', 'บรรทัด', { kind: 'integer' }),
      supplier: column('Supplier', 'ซัพพลายเออร์'),
      supplierId: column('Supplier id', 'รหัสซัพพลายเออร์', { hidden: true }),
      name: column('Product', 'สินค้า'),
      barcode: column('Barcode', 'บาร์โค้ด', { hidden: true }),
      productId: column('Product id', 'รหัสสินค้า', { hidden: true }),
      state: column('Result', 'ผล', { values: rowStates }),
      note: column('Details', 'รายละเอียด', { kind: 'bilingual' }),
    },
  }),
  start: post('/batches/:id/start', {
    permission: 'signed-in',
    audit: audited('batch.start', 'start', 'เริ่ม'),
    input: byId,
    reply: z.object({ id: z.string() }),
  }),
  /** Sends what failed, was not confirmed or was never sent. */
  retry: post('/batches/:id/retry', {
    permission: 'signed-in',
    audit: audited('batch.retry', 'retry the failed of', 'ลองรายการที่ไม่สำเร็จใหม่ของ'),
    input: byId,
    reply: z.object({ id: z.string() }),
  }),
};
