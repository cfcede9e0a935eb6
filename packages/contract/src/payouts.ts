import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { byId, byUpstreamId, day, oneOf, requiredText, upstreamId } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get, post, remove } from './core/operation';
import { batch, batchDetail, finding, hold, item, payee, summary } from './payout-records';
import {
  accountChanges,
  bankLayouts,
  batchStates,
  batchSteps,
  exceptionReasons,
  findingKinds,
  itemStates,
  resolutions,
} from './payout-states';

export type * from './payout-records';
export * from './payout-states';

/** A longer list becomes several batches. */
export const MAX_BATCH_ITEMS = 20_000;

const columns = {
  transactionNo: column('Transaction no.', 'เลขที่ธุรกรรม'),
  orderNo: column('Order no.', 'เลขที่คำสั่งซื้อ', { hidden: true }),
  startedAt: column('Started', 'เริ่มเมื่อ', { kind: 'instant', sortable: true }),
  supplier: column('Supplier', 'ซัพพลายเออร์'),
};
const bankColumns = {
  bank: column('Bank', 'ธนาคาร'),
  accountNumber: column('Account', 'เลขที่บัญชี'),
  accountName: column('Account name', 'ชื่อบัญชี', { hidden: true }),
};
const amount = column('Amount', 'จำนวนเงิน', { kind: 'money', summed: true });
const count = column('Transactions', 'จำนวนธุรกรรม', { kind: 'integer' });
const reason = column('Reason', 'เหตุผล', { values: exceptionReasons });

const read = { permission: 'payouts.read' } as const;
const prepare = { permission: 'payouts.prepare' } as const;
const approve = { permission: 'payouts.approve', recentCode: true } as const;
const ids = z.array(z.uuid()).max(MAX_BATCH_ITEMS);
const chosen = z.strictObject({ ids: ids.min(1) });
const note = requiredText(300);
const job = z.object({ id: z.string() });

export const payouts = {
  summary: get('/payouts/summary', { ...read, reply: summary }),
  batches: list('/payouts/batches', {
    ...read,
    record: 'batch',
    title: both('Pay-out batches', 'รอบจ่าย'),
    row: batch,
    filters: {
      state: z.enum(['open', ...oneOf(batchStates).options]).optional(),
      prepareJobId: z.uuid().optional(),
    },
    columns: {
      reference: column('Batch', 'รอบจ่าย'),
      layout: column('Pays', 'จ่ายเข้า', { values: bankLayouts }),
      createdAt: column('Prepared', 'เตรียมเมื่อ', { kind: 'instant', sortable: true }),
      maker: column('Maker', 'ผู้เตรียม', { hidden: true }),
      approver: column('Approver', 'ผู้อนุมัติ', { hidden: true }),
      cutOff: column('Cut-off', 'ตัดยอดเมื่อ', { kind: 'instant', hidden: true }),
      effectiveDay: column('Effective date', 'วันที่มีผล', { hidden: true }),
      count,
      total: column('Total', 'ยอดรวม', { kind: 'money', summed: true }),
      state: column('State', 'สถานะ', { values: batchStates }),
      next: column('Next', 'ขั้นถัดไป', { values: batchSteps }),
      bankReference: column('Bank’s reference', 'เลขอ้างอิงธนาคาร', { hidden: true }),
    },
  }),
  batch: get('/payouts/batches/:id', { ...read, input: byId, reply: batchDetail }),
  payees: list('/payouts/payees', {
    ...read,
    record: 'batch-payee',
    title: both('Totals by supplier', 'ยอดรวมตามซัพพลายเออร์'),
    row: payee,
    filters: { batchId: z.uuid() },
    columns: {
      supplier: columns.supplier,
      ...bankColumns,
      accountChange: column('Against the last pay-out', 'เทียบกับครั้งก่อน', { values: accountChanges }),
      previousAccount: column('Last account', 'บัญชีครั้งก่อน', { hidden: true }),
      count,
      total: amount,
    },
  }),
  items: list('/payouts/items', {
    ...read,
    record: 'batch-item',
    title: both('Pay-out items', 'รายการในรอบจ่าย'),
    row: item,
    filters: { batchId: z.uuid().optional(), state: oneOf(itemStates).optional() },
    columns: {
      ...columns,
      ...bankColumns,
      amount,
      state: column('State', 'สถานะ', { values: itemStates }),
      reason: { ...reason, hidden: true },
    },
  }),
  exceptions: list('/payouts/exceptions', {
    ...read,
    record: 'exception',
    title: both('Exceptions', 'รายการยกเว้น'),
    row: item,
    filters: { reason: oneOf(exceptionReasons).optional(), proposal: oneOf(resolutions).optional() },
    columns: {
      ...columns,
      startedAt: { ...columns.startedAt, hidden: true },
      bank: { ...bankColumns.bank, hidden: true },
      accountNumber: { ...bankColumns.accountNumber, hidden: true },
      amount,
      reason,
      proposal: column('Awaiting approval', 'รออนุมัติ', { values: resolutions }),
      note: column('Note', 'หมายเหตุ'),
    },
  }),
  holds: list('/payouts/holds', {
    ...read,
    record: 'hold',
    title: both('Suppliers on hold', 'ซัพพลายเออร์ที่ระงับ'),
    row: hold,
    columns: {
      supplier: columns.supplier,
      note: column('Reason', 'เหตุผล'),
      heldBy: column('Held by', 'ผู้ระงับ'),
      createdAt: column('Since', 'ตั้งแต่', { kind: 'instant' }),
    },
  }),
  findings: list('/payouts/findings', {
    ...read,
    record: 'finding',
    title: both('Reconciliation', 'การกระทบยอด'),
    row: finding,
    filters: { kind: oneOf(findingKinds).optional() },
    columns: { kind: column('Finding', 'สิ่งที่พบ', { values: findingKinds }), ...columns, amount },
  }),

  prepare: post('/payouts/batches', {
    ...prepare,
    audit: audited('batch.request', 'start preparing pay-outs', 'เริ่มเตรียมรอบจ่าย'),
    /** Up to the end of this day, and by default up to now. */
    input: z.strictObject({ to: day.optional() }),
    reply: job,
  }),
  cancel: post('/payouts/batches/:id/cancel', {
    ...prepare,
    audit: audited('batch.cancel', 'cancel the pay-out batch', 'ยกเลิกรอบจ่าย'),
    input: byId,
  }),
  approve: post('/payouts/batches/:id/approve', {
    ...approve,
    audit: audited('batch.approve', 'approve the pay-out batch', 'อนุมัติรอบจ่าย'),
    input: byId.extend({ revision: z.int(), effectiveDay: day.optional() }),
  }),
  resume: post('/payouts/batches/:id/resume', {
    ...approve,
    audit: audited('batch.resume', 'resume the pay-out batch', 'ดำเนินการรอบจ่ายต่อ'),
    input: byId,
  }),
  leaveOutUnknown: post('/payouts/batches/:id/leave-out-unknown', {
    ...prepare,
    audit: audited(
      'batch.leave-out',
      'remove the unknown items from the pay-out batch',
      'นำรายการที่ไม่ทราบผลออกจากรอบจ่าย',
    ),
    input: byId.extend({ note }),
  }),
  remakeFile: post('/payouts/batches/:id/file', {
    ...approve,
    audit: audited(
      'batch.remake',
      'void the last export and request a new file for',
      'ยกเลิกการส่งออกครั้งก่อนและขอไฟล์ใหม่ของรอบจ่าย',
    ),
    input: byId.extend({ source: z.enum(['upstream', 'talad']), effectiveDay: day }),
  }),
  settle: post('/payouts/batches/:id/settle', {
    ...prepare,
    audit: audited('batch.settle', 'settle the pay-out batch', 'ปิดรอบจ่าย'),
    input: byId.extend({
      bankReference: requiredText(80),
      rejected: z.union([z.literal('all'), ids]).default([]),
    }),
  }),

  holdItems: post('/payouts/items/hold', {
    ...prepare,
    audit: audited('exception.hold', 'hold pay-outs', 'ระงับรายการจ่าย'),
    input: chosen.extend({ note }),
  }),
  liftItems: post('/payouts/exceptions/lift', {
    ...prepare,
    audit: audited('exception.lift', 'release held pay-outs', 'ยกเลิกการระงับรายการจ่าย'),
    input: chosen,
  }),
  propose: post('/payouts/exceptions/propose', {
    ...prepare,
    audit: audited('exception.propose', 'request approval to clear exceptions', 'ขออนุมัติปิดรายการยกเว้น'),
    input: chosen.extend({ resolution: oneOf(resolutions), note }),
  }),
  decide: post('/payouts/exceptions/decide', {
    ...approve,
    audit: audited('exception.decide', 'decide on clearing exceptions', 'พิจารณาการปิดรายการยกเว้น'),
    input: chosen.extend({ resolution: oneOf(resolutions), accept: z.boolean() }),
  }),
  holdSupplier: post('/payouts/holds', {
    ...prepare,
    audit: audited('hold.place', 'hold pay-outs to', 'ระงับการจ่ายให้'),
    input: z.strictObject({ supplierId: upstreamId, note }),
  }),
  liftSupplier: remove('/payouts/holds/:id', {
    ...prepare,
    audit: audited('hold.lift', 'end the hold on', 'ยกเลิกการระงับการจ่ายให้'),
    input: byUpstreamId,
  }),
  thaw: post('/payouts/thaw', {
    ...approve,
    audit: audited('finding.thaw', 'end the freeze on pay-outs', 'ยกเลิกการระงับการจ่ายหลังกู้คืนข้อมูล'),
    input: z.strictObject({ note }),
  }),
  reconcile: post('/payouts/reconciliation', {
    ...prepare,
    audit: audited('finding.reconcile', 'reconcile pay-outs', 'กระทบยอดรายการจ่าย'),
    reply: job,
  }),
};

export const payoutActions = {
  prepared: audited('batch.prepare', 'prepare the pay-out batch', 'เตรียมรอบจ่าย'),
  held: audited('batch.hold', 'hold changed transactions of the pay-out batch', 'ระงับธุรกรรมที่เปลี่ยนไปในรอบจ่าย'),
  marked: audited('batch.mark', 'mark transactions of the pay-out batch', 'บันทึกการถอนธุรกรรมในรอบจ่าย'),
  asked: audited('batch.ask', 'export the bank file of', 'ส่งออกไฟล์ธนาคารของรอบจ่าย'),
  released: audited('batch.release', 'release the bank file of', 'ออกไฟล์ธนาคารของรอบจ่าย'),
};

const page = { ...read, parent: sections.finance };

export const payoutFeature: Feature = {
  operations: payouts,
  actions: payoutActions,
  menu: [
    {
      ...page,
      id: 'finance-overview',
      order: 10,
      icon: 'dashboard',
      title: both('Finance overview', 'ภาพรวมการเงิน'),
      link: '/finance',
    },
    {
      ...page,
      id: 'payouts',
      order: 40,
      icon: 'wallet',
      title: payouts.batches.title,
      link: '/finance/payouts',
      list: payouts.batches.path,
    },
  ],
};
