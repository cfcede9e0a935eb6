import { bahtText, parseBaht } from '@talad/thai';
import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import type { Failure } from './core/errors';
import type { Feature } from './core/feature';
import { byId, byUpstreamId, day, instant, money, oneOf, requiredText, upstreamId } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { moneyBetween } from './core/money-between';
import { get, post, remove } from './core/operation';
import {
  checkNewPeriod,
  periodColumns,
  periodFields,
  periodRow,
  periodState,
  periodStateColumn,
} from './core/period';
import { menuEntryOf } from './core/resource';

export {
  periodColumns,
  periodState,
  type PeriodState,
  periodStates,
  withPeriodState,
  withPeriodStates,
} from './core/period';

export const couponTypes = {
  product: both('Product discount', 'ส่วนลดสินค้า'),
  shipping: both('Delivery discount', 'ส่วนลดค่าจัดส่ง'),
};
const couponType = z.enum(['product', 'shipping']);
const optional = z.string().nullable();

const coupon = z.object({
  id: z.string(),
  name: z.string(),
  type: optional,
  discount: optional,
  minSpend: optional,
  limit: z.number().nullable(),
  limitPerShop: z.number().nullable(),
  ...periodRow,
  state: periodState.nullable(),
});
export type Coupon = z.infer<typeof coupon>;

export const couponFields = z
  .strictObject({
    name: requiredText(200),
    type: couponType,
    discount: moneyBetween(1, 100_000),
    minSpend: moneyBetween(0, 10_000_000),
    limit: z.int().min(1).max(1_000_000),
    limitPerShop: z.int().min(1).max(1000),
    ...periodFields,
  })
  .superRefine((fields, context) => {
    checkNewPeriod(fields, context);
    if (fields.limitPerShop > fields.limit)
      context.addIssue({ code: 'custom', path: ['limitPerShop'], message: 'over-coupon-limit' });
  });
export type CouponFields = z.infer<typeof couponFields>;

/** The most that this many shops can redeem. Null if a term is missing, or is a zero that may mean "no limit". */
export function greatestCost(
  { discount, limit, limitPerShop }: Pick<Coupon, 'discount' | 'limit' | 'limitPerShop'>,
  shops: number,
): string | null {
  const satang = parseBaht(discount ?? '');
  const uses = Math.min(limit || Infinity, limitPerShop ? shops * limitPerShop : Infinity);
  return satang === null || uses === Infinity ? null : bahtText(satang * uses);
}

export const MAX_COUPON_SHOPS = 20_000;
const recipients = byUpstreamId.extend({
  shopIds: z.union([z.literal('all'), z.array(upstreamId).min(1).max(MAX_COUPON_SHOPS)]),
});

const quote = z.object({
  /** Those that will get it now. */
  shops: z.number(),
  /** Those left out because they have it, or may have. */
  skipped: z.number(),
  greatestCost: z.string(),
});
export type CouponQuote = z.infer<typeof quote>;

const batchStates = {
  waiting: both('Waiting', 'รอส่ง'),
  sending: both('Sending', 'กำลังส่ง'),
  given: both('Given', 'แจกแล้ว'),
  notGiven: both('Not given', 'ไม่ได้แจก'),
  unknown: both('Unknown', 'ไม่ทราบผล'),
};
const batch = z.object({
  id: z.string(),
  createdAt: instant,
  assignedBy: z.string(),
  shops: z.number(),
  /** Empty for every shop. */
  shopIds: z.array(z.string()),
  state: oneOf(batchStates),
  failure: z.custom<Failure>().nullable(),
});
export type CouponBatch = z.infer<typeof batch>;

const shopsInFile = z.object({
  shops: z.array(z.object({ id: z.string(), name: z.string() })),
  problems: z.array(
    z.object({ line: z.number(), value: z.string(), code: z.enum(['unknown', 'ambiguous', 'mismatched']) }),
  ),
});
export type ShopsInFile = z.infer<typeof shopsInFile>;

export const coupons = {
  list: list('/coupons', {
    record: 'coupon',
    title: both('Platform coupons', 'คูปองแพลตฟอร์ม'),
    permission: 'coupons.read',
    row: coupon,
    filters: {
      type: couponType.optional(),
      state: periodState.optional(),
      from: day.optional(),
      to: day.optional(),
    },
    columns: {
      name: column('Name', 'ชื่อ', { sortable: true }),
      state: periodStateColumn,
      type: column('Type', 'ประเภท', { values: couponTypes }),
      discount: column('Discount', 'ส่วนลด', { kind: 'money' }),
      minSpend: column('Minimum spend', 'ยอดซื้อขั้นต่ำ', { kind: 'money' }),
      limit: column('Total uses', 'สิทธิ์ทั้งหมด', { kind: 'integer', sortable: true }),
      limitPerShop: column('Uses per shop', 'สิทธิ์ต่อร้าน', { kind: 'integer', hidden: true }),
      ...periodColumns,
      id: column('Id', 'รหัส', { hidden: true }),
    },
  }),
  get: get('/coupons/:id', { permission: 'coupons.read', input: byUpstreamId, reply: coupon }),
  create: post('/coupons', {
    permission: 'coupons.write',
    audit: audited('coupon.create', 'add the coupon', 'เพิ่มคูปอง'),
    input: couponFields,
    reply: coupon,
  }),
  readShops: post('/coupons/shops', {
    permission: 'coupons.assign',
    audit: audited('coupon.read-shops', 'check a file of shops', 'ตรวจสอบไฟล์รายชื่อร้านค้า'),
    uploadLimit: 5 * 2 ** 20,
    reply: shopsInFile,
  }),
  quote: post('/coupons/:id/quote', {
    permission: 'coupons.assign',
    audit: audited('coupon.quote', 'preview assigning the coupon', 'ดูตัวอย่างการแจกคูปอง'),
    input: recipients,
    reply: quote,
  }),
  /** Starts a job, if the quote still holds. */
  assign: post('/coupons/:id/assign', {
    permission: 'coupons.assign',
    audit: audited('coupon.assign', 'start assigning the coupon', 'เริ่มแจกคูปอง'),
    input: recipients.extend({ confirmed: z.object({ shops: z.int(), greatestCost: money }) }),
    reply: z.object({ id: z.string() }),
  }),
  batches: list('/coupon-batches', {
    record: 'coupon-batch',
    title: both('Coupon assignments', 'ประวัติการแจกคูปอง'),
    permission: 'coupons.read',
    row: batch,
    filters: { couponId: upstreamId.optional() },
    columns: {
      createdAt: column('When', 'เวลา', { kind: 'instant' }),
      assignedBy: column('Who', 'ผู้แจก'),
      shops: column('Shops', 'จำนวนร้าน', { kind: 'integer' }),
      shopIds: column('Shop ids', 'รหัสร้านค้า'),
      state: column('State', 'สถานะ', { values: batchStates }),
    },
  }),
  /** Says what became of a batch whose outcome is unknown. */
  settle: post('/coupon-batches/:id/settle', {
    permission: 'coupons.assign',
    audit: audited('coupon.settle', 'settle an assignment of the coupon', 'ระบุผลการแจกคูปอง'),
    input: byId.extend({ state: z.enum(['given', 'notGiven']) }),
  }),
};

export const couponActions = { send: audited('coupon.send', 'send shops the coupon', 'ส่งคูปองให้ร้านค้า') };

export const promotionStatuses = {
  active: both('Active', 'ใช้งานอยู่'),
  inactive: both('Inactive', 'ปิดใช้งาน'),
  expired: both('Expired', 'หมดอายุ'),
};

const promotion = z.object({
  id: z.string(),
  name: z.string(),
  supplierId: optional,
  supplierName: optional,
  discount: optional,
  status: optional,
  ...periodRow,
});
export type Promotion = z.infer<typeof promotion>;

export const promotions = {
  list: list('/promotions', {
    record: 'promotion',
    title: both('Promotions', 'โปรโมชัน'),
    permission: 'coupons.read',
    row: promotion,
    filters: {
      supplierId: upstreamId.optional(),
      status: z.enum(['active', 'inactive', 'expired']).optional(),
    },
    columns: {
      name: column('Name', 'ชื่อ'),
      supplierName: column('Supplier', 'ซัพพลายเออร์'),
      status: column('Status', 'สถานะ', { values: promotionStatuses }),
      discount: column('Discount', 'ส่วนลด', { kind: 'money' }),
      start: { label: periodColumns.start.label },
      end: { label: periodColumns.end.label },
      id: column('Id', 'รหัส', { hidden: true }),
    },
  }),
  delete: remove('/promotions/:id', {
    permission: 'promotions.delete',
    audit: audited('promotion.delete', 'delete the promotion', 'ลบโปรโมชัน'),
    /** Its supplier narrows the list in which it is looked for. */
    input: byUpstreamId.extend({ supplierId: upstreamId.optional() }),
  }),
};

const parent = sections.marketing;

export const couponFeature: Feature = {
  operations: { ...coupons, promotions: promotions.list, deletePromotion: promotions.delete },
  actions: couponActions,
  menu: [
    menuEntryOf(coupons.list, { parent, order: 10, icon: 'ticket', link: '/coupon/platform-coupons' }),
    menuEntryOf(promotions.list, { parent, order: 20, icon: 'tag', link: '/coupon/promotion' }),
  ],
};
