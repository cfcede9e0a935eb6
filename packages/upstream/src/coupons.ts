import type { Coupon, CouponFields, PageQuery, Promotion } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import { filterTime } from './core/figures';
import * as terms from './core/terms';
import * as wire from './core/wire';

const service = 'promotion';
const path = '/promotion/platform-coupon-backoffice';

const coupon = z
  .object({
    Id: wire.id,
    CouponName: wire.name,
    CouponType: wire.optionalText,
    DiscountAmount: terms.baht,
    MinSpend: terms.baht,
    CouponLimit: terms.count,
    CouponLimitUser: terms.count,
    Start: terms.day,
    End: terms.day,
  })
  .transform((row): Omit<Coupon, 'state'> => ({
    id: row.Id,
    name: row.CouponName,
    type: row.CouponType,
    discount: row.DiscountAmount,
    minSpend: row.MinSpend,
    limit: row.CouponLimit,
    limitPerShop: row.CouponLimitUser,
    start: row.Start,
    end: row.End,
  }));

export const couponCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path,
    request: z.strictObject({
      couponName: z.string().optional(),
      couponType: z.string().optional(),
      start: filterTime.optional(),
      end: filterTime.optional(),
    }),
    toWire: ({ q, type, from, to }: { q?: string; type?: string; from?: string; to?: string }) => ({
      couponName: q || undefined,
      couponType: type,
      start: from && `${from.replaceAll('-', '/')} 00:00:00`,
      end: to && `${to.replaceAll('-', '/')} 23:59:59`,
    }),
    reply: wire.listOf(coupon),
    bare: true,
    assumes:
      'The reply is an unpaged array, whose rows have `Id` and the fields of the create. `start` and `end` find coupons that run at some time between them.',
  }),
  create: upstreamCall({
    service,
    method: 'POST',
    path,
    request: z.strictObject({
      CouponName: z.string(),
      CouponType: z.string(),
      DiscountAmount: z.number(),
      MinSpend: z.number(),
      CouponLimit: z.int(),
      CouponLimitUser: z.int(),
      Start: terms.moment,
      End: terms.moment,
    }),
    toWire: (fields: Omit<CouponFields, 'type'> & { type: string }) => ({
      CouponName: fields.name,
      CouponType: fields.type,
      DiscountAmount: Number(fields.discount),
      MinSpend: Number(fields.minSpend),
      CouponLimit: fields.limit,
      CouponLimitUser: fields.limitPerShop,
      Start: terms.firstMoment(fields.start),
      End: terms.lastMoment(fields.end),
    }),
    reply: z.object({ Id: wire.id }).transform((created) => created.Id),
    bare: true,
    assumedCall: true,
    assumes:
      '`CouponName` and `CouponType` are our guess. `DiscountAmount` is baht, `CouponLimit` caps the uses of all shops together, and the dates are ISO 8601.',
  }),
  assignAll: upstreamCall({
    service,
    method: 'POST',
    path: `${path}/assign-all`,
    request: z.strictObject({ CouponId: wire.anyId }),
    toWire: (id: string) => ({ CouponId: wire.wireId(id) }),
    reply: wire.ignored,
    bare: true,
    assumedCall: true,
    assumes: 'The body is `{CouponId}`, and every grocery gets the coupon.',
  }),
  assignShops: upstreamCall({
    service,
    method: 'POST',
    path: `${path}/assign-shop`,
    request: z.strictObject({ CouponId: wire.anyId, GroceryIds: z.array(wire.anyId).min(1) }),
    toWire: ({ id, shopIds }: { id: string; shopIds: string[] }) => ({
      CouponId: wire.wireId(id),
      GroceryIds: shopIds.map(wire.wireId),
    }),
    reply: wire.ignored,
    bare: true,
    assumedCall: true,
    assumes: 'The body is `{CouponId, GroceryIds}`, and a refused call gives the coupon to none of them.',
  }),
};

const promotion = z
  .object({
    id: wire.id,
    name: wire.optionalText,
    supplier_id: wire.optionalText,
    supplier_name: wire.optionalText,
    discount_amount: terms.baht,
    status: wire.optionalText,
    start_date: terms.day,
    end_date: terms.day,
  })
  .transform((row): Promotion => ({
    id: row.id,
    name: row.name ?? row.id,
    supplierId: row.supplier_id,
    supplierName: row.supplier_name,
    discount: row.discount_amount,
    status: row.status,
    start: row.start_date,
    end: row.end_date,
  }));

export const promotionCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path: '/promotion/api/Promotions',
    request: z.strictObject({
      supplier_id: z.string().optional(),
      status: z.string().optional(),
      page: wire.paging.page,
      limit: wire.paging.pageSize,
    }),
    toWire: ({
      supplierId,
      status,
      page,
      pageSize,
    }: PageQuery & { supplierId?: string; status?: string }) => ({
      supplier_id: supplierId,
      status,
      page,
      limit: pageSize,
    }),
    reply: z
      .object({ total: z.int().min(0), data: wire.listOf(promotion) })
      .transform(({ data, total }) => ({ items: data, total })),
    bare: true,
    assumes:
      'The reply is `{total, data}`, and rows have `id`, `name`, `supplier_id`, `supplier_name`, `discount_amount`, `status`, `start_date` and `end_date`.',
  }),
  delete: upstreamCall({
    service,
    method: 'DELETE',
    path: '/promotion/api/Promotions/:id',
    request: z.strictObject({ id: z.string() }),
    toWire: (id: string) => ({ id }),
    reply: wire.ignored,
    bare: true,
  }),
};
