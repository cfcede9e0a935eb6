import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { byUpstreamId, day, instant, requiredText, text, upstreamId } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { post } from './core/operation';
import { personal, revealReason, unmasked } from './core/personal';

export const transactionTypes = { PAID: both('Pay-in', 'เงินเข้า'), PO: both('Pay-out', 'เงินออก') };
export type TransactionType = keyof typeof transactionTypes;

const optional = z.string().nullable();

export const transaction = z.object({
  id: z.string(),
  transactionNo: optional,
  type: z.string(),
  statusCode: optional,
  status: optional,
  orderId: optional,
  orderNo: optional,
  supplierId: optional,
  groceryId: optional,
  startedAt: instant,
  endedAt: instant.nullable(),
  amount: z.string(),
  productDiscount: z.string(),
  shippingFee: z.string(),
  shippingDiscount: z.string(),
  serviceCharge: z.string(),
  paymentFee: z.string(),
  total: z.string(),
  /** Who paid in, or is paid out. */
  name: optional,
  contactName: optional,
  address: optional,
  citizenId: personal.digits,
  taxId: personal.digits,
  phone: personal.digits,
  email: personal.email,
  /** A code from the fixed bank list, or upstream's own words for a bank that is not on it. */
  bank: optional,
  branchCode: optional,
  accountName: optional,
  accountNumber: personal.digits,
  /** The fields that would not decrypt. They are null above. */
  unreadable: z.array(z.string()),
});
export type Transaction = z.infer<typeof transaction>;

const amount = { kind: 'money', hidden: true } as const;

const columns = {
  transactionNo: column('Transaction no.', 'เลขที่ธุรกรรม'),
  startedAt: column('Started', 'เริ่มเมื่อ', { kind: 'instant' }),
  type: column('Type', 'ประเภท', { values: transactionTypes }),
  status: column('Status', 'สถานะ'),
  orderNo: column('Order no.', 'เลขที่คำสั่งซื้อ'),
  name: column('Name', 'ชื่อ'),
  bank: column('Bank', 'ธนาคาร', { hidden: true }),
  accountNumber: column('Account', 'เลขที่บัญชี', { hidden: true }),
  accountName: column('Account name', 'ชื่อบัญชี', { hidden: true }),
  branchCode: column('Branch', 'รหัสสาขา', { hidden: true }),
  amount: column('Amount', 'จำนวนเงิน', amount),
  productDiscount: column('Product discount', 'ส่วนลดสินค้า', amount),
  shippingFee: column('Shipping fee', 'ค่าจัดส่ง', amount),
  shippingDiscount: column('Shipping discount', 'ส่วนลดค่าจัดส่ง', amount),
  serviceCharge: column('Service charge', 'ค่าบริการ', amount),
  paymentFee: column('Payment fee', 'ค่าธรรมเนียมชำระเงิน', amount),
  total: column('Grand total', 'ยอดสุทธิ', { kind: 'money', summed: true }),
  endedAt: column('Ended', 'สิ้นสุดเมื่อ', { kind: 'instant', hidden: true }),
  contactName: column('Contact', 'ผู้ติดต่อ', { hidden: true }),
  taxId: column('Tax id', 'เลขผู้เสียภาษี', { kind: 'citizen-id', hidden: true }),
  citizenId: column('Citizen id', 'เลขบัตรประชาชน', { kind: 'citizen-id', hidden: true }),
  phone: column('Phone', 'โทรศัพท์', { kind: 'phone', hidden: true }),
  email: column('E-mail', 'อีเมล', { hidden: true }),
  address: column('Address', 'ที่อยู่', { hidden: true }),
  unreadable: column('Unreadable fields', 'ช่องที่อ่านไม่ได้', { hidden: true }),
  id: column('Id', 'รหัส', { hidden: true }),
};
const { type: _, ...ofOneType } = columns;

/** `q` is a whole order number. */
const filters = {
  supplierId: upstreamId.optional(),
  groceryId: upstreamId.optional(),
  status: text(64).optional(),
  from: day.optional(),
  to: day.optional(),
  /** Leaves out what started later. An export sets it, so that new rows do not shift its pages. */
  until: z.iso.datetime().optional(),
};
const shared = { permission: 'transactions.read', row: transaction, filters } as const;

/** Upstream has no get-by-id, so a transaction is found among those of its start time. */
const located = byUpstreamId.extend({ startedAt: z.iso.datetime() });

export const transactions = {
  list: list('/transactions', {
    ...shared,
    record: 'transaction',
    title: both('Transactions', 'ธุรกรรม'),
    filters: { ...filters, type: z.enum(['PAID', 'PO']).optional() },
    columns,
  }),
  payIn: list('/transactions/pay-in', {
    ...shared,
    record: 'pay-in',
    title: both('Pay-ins', 'รายการเงินเข้า'),
    columns: ofOneType,
  }),
  payOut: list('/transactions/pay-out', {
    ...shared,
    record: 'pay-out',
    title: both('Pay-outs', 'รายการเงินออก'),
    columns: ofOneType,
  }),
  reveal: post('/transactions/:id/reveal', {
    permission: 'transactions.reveal',
    audit: audited(
      'transaction.reveal',
      'reveal personal data of the transaction',
      'เปิดดูข้อมูลส่วนบุคคลของธุรกรรม',
    ),
    input: located.extend({ reason: revealReason }),
    reply: unmasked(transaction),
  }),
  withdraw: post('/transactions/:id/withdraw', {
    permission: 'transactions.withdraw',
    audit: audited('transaction.withdraw', 'withdraw the transaction', 'ถอนเงินธุรกรรม'),
    input: located
      .extend({ from: day, to: day, status: requiredText(64) })
      .refine(({ from, to }) => from <= to, { path: ['to'], error: 'before-start' }),
  }),
};

const page = { parent: sections.finance, icon: 'list', permission: 'transactions.read' } as const;

export const transactionFeature: Feature = {
  operations: transactions,
  menu: [
    {
      ...page,
      id: 'pay-in',
      order: 20,
      title: transactions.payIn.title,
      link: '/finance/ordertransaction',
      list: transactions.payIn.path,
    },
    {
      ...page,
      id: 'pay-out',
      order: 30,
      title: transactions.payOut.title,
      link: '/finance/transactionout',
      list: transactions.payOut.path,
    },
  ],
};
