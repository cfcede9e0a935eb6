import type { Order, OrderLine } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import { baht, moment } from './core/figures';
import * as wire from './core/wire';

const service = 'order';

const row = z.object({
  OrderId: wire.id,
  OrderNo: wire.optionalText,
  OrderDate: moment.nullish(),
  OrderStatusCode: wire.optionalText,
  GroceryId: wire.optionalText,
  GroceryName: wire.optionalText,
  SupplierId: wire.optionalText,
  SupplierName: wire.optionalText,
  ProvinceName: wire.optionalText,
  DeliveryDueDate: moment.nullish(),
  DeliveredDate: moment.nullish(),
  TotalAmount: baht.nullish(),
  ShippingFee: baht.nullish(),
  Discount: baht.nullish(),
  PaymentFee: baht.nullish(),
  GrandtotalAmount: baht.nullish(),
});
export type WireOrder = z.input<typeof row>;

/** Its `state` is still upstream's code. */
function toOrder(order: z.output<typeof row>): Order {
  return {
    id: order.OrderId,
    orderNo: order.OrderNo,
    placedAt: order.OrderDate ?? null,
    state: order.OrderStatusCode,
    groceryId: order.GroceryId,
    grocery: order.GroceryName,
    supplierId: order.SupplierId,
    supplier: order.SupplierName,
    province: order.ProvinceName,
    dueAt: order.DeliveryDueDate ?? null,
    deliveredAt: order.DeliveredDate ?? null,
    subtotal: order.TotalAmount ?? null,
    shippingFee: order.ShippingFee ?? null,
    discount: order.Discount ?? null,
    paymentFee: order.PaymentFee ?? null,
    total: order.GrandtotalAmount ?? null,
  };
}

const line = z
  .object({
    ProductId: wire.optionalText,
    ProductName: wire.optionalText,
    Quantity: z.number().nullish(),
    UnitPrice: baht.nullish(),
    Amount: baht.nullish(),
  })
  .transform((given): OrderLine => ({
    productId: given.ProductId,
    name: given.ProductName,
    quantity: given.Quantity ?? null,
    unitPrice: given.UnitPrice ?? null,
    amount: given.Amount ?? null,
  }));

export interface OrderQuery {
  page: number;
  pageSize: number;
  statusCode?: string;
  oldestFirst?: boolean;
  /** Bangkok days, both included. */
  from?: string;
  to?: string;
}

export const orderCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path: '/order/api/v1/Order/OrderMemberList',
    request: z.strictObject({
      ...wire.paging,
      Select: z.string().optional(),
      Sort: z.enum(['ASC', 'DESC']).default('DESC'),
      Start: z.iso.date().optional(),
      End: z.iso.date().optional(),
    }),
    toWire: ({ page, pageSize, statusCode, oldestFirst, from, to }: OrderQuery) => ({
      page,
      pageSize,
      Select: statusCode,
      Sort: oldestFirst ? ('ASC' as const) : ('DESC' as const),
      Start: from,
      End: to,
    }),
    reply: wire.pageOf(row.transform(toOrder)),
    assumes:
      'Every field of an order. `Select` is a status code, `Sort` is `ASC` or `DESC` by order date, and `Start` and `End` are Bangkok days (YYYY-MM-DD), both included.',
  }),
  detail: upstreamCall({
    service,
    method: 'GET',
    path: '/order/api/v1/Order/OrderDetail',
    request: z.strictObject({ orderId: z.string() }),
    toWire: (orderId: string) => ({ orderId }),
    reply: row
      .extend({ OrderItems: wire.listOf(line) })
      .transform((order) => ({ ...toOrder(order), lines: order.OrderItems }))
      .nullable(),
    assumedCall: true,
    assumes: 'Gives one order with its lines in `OrderItems`, or null.',
  }),
};
