import * as z from 'zod';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { byUpstreamId, day, exactText, instant, oneOf } from './core/fields';
import { column, list } from './core/list';
import { get } from './core/operation';
import { menuEntryOf } from './core/resource';
import { transaction } from './transactions';

export const orderStates = {
  unpaid: both('Awaiting payment', 'รอชำระเงิน'),
  preparing: both('Being prepared', 'กำลังจัดเตรียม'),
  shipping: both('On its way', 'กำลังจัดส่ง'),
  delivered: both('Delivered', 'จัดส่งแล้ว'),
  cancelled: both('Cancelled', 'ยกเลิก'),
};

const optional = z.string().nullable();

/** Upstream's description gives no fields for an order, so any but the id may be missing. */
const order = z.object({
  id: z.string(),
  orderNo: optional,
  placedAt: instant.nullable(),
  /** An OrderState, or upstream's own code where the settings do not name it. */
  state: optional,
  groceryId: optional,
  grocery: optional,
  supplierId: optional,
  supplier: optional,
  /** Where it is delivered. */
  province: optional,
  dueAt: instant.nullable(),
  deliveredAt: instant.nullable(),
  subtotal: optional,
  shippingFee: optional,
  discount: optional,
  paymentFee: optional,
  total: optional,
});
export type Order = z.infer<typeof order>;

const line = z.object({
  productId: optional,
  name: optional,
  quantity: z.number().nullable(),
  unitPrice: optional,
  amount: optional,
});
export type OrderLine = z.infer<typeof line>;

const payment = transaction.pick({
  id: true,
  transactionNo: true,
  type: true,
  status: true,
  statusCode: true,
  startedAt: true,
  total: true,
});

const orderDetail = order.extend({
  /** Null while the assumed call that gives them is off. */
  lines: z.array(line).nullable(),
  /** Null if the finance service did not answer. */
  payments: z.array(payment).nullable(),
});
export type OrderDetail = z.infer<typeof orderDetail>;

export const orders = {
  list: list('/orders', {
    record: 'order',
    title: both('Orders', 'คำสั่งซื้อ'),
    permission: 'orders.read',
    row: order,
    filters: {
      state: oneOf(orderStates).optional(),
      from: day.optional(),
      to: day.optional(),
    },
    columns: {
      orderNo: column('Order no.', 'เลขที่คำสั่งซื้อ'),
      placedAt: column('Placed', 'สั่งเมื่อ', { kind: 'instant', sortable: true }),
      state: column('State', 'สถานะ', { values: orderStates }),
      grocery: column('Grocery', 'ร้านค้า'),
      supplier: column('Supplier', 'ซัพพลายเออร์'),
      province: column('Province', 'จังหวัด', { hidden: true }),
      dueAt: column('Due', 'กำหนดส่ง', { kind: 'instant', hidden: true }),
      deliveredAt: column('Delivered', 'ส่งถึงเมื่อ', { kind: 'instant', hidden: true }),
      subtotal: column('Goods', 'ค่าสินค้า', { kind: 'money', hidden: true }),
      shippingFee: column('Shipping', 'ค่าจัดส่ง', { kind: 'money', hidden: true }),
      discount: column('Discounts', 'ส่วนลด', { kind: 'money', hidden: true }),
      paymentFee: column('Payment fee', 'ค่าธรรมเนียมชำระเงิน', { kind: 'money', hidden: true }),
      total: column('Total', 'ยอดรวม', { kind: 'money', summed: true }),
      id: column('Id', 'รหัส', { hidden: true }),
    },
  }),
  get: get('/orders/:id', {
    permission: 'orders.read',
    /**
     * Both hints are optional. `day`, when it was placed or soon after, narrows the search where upstream has no
     * get-by-id. `number` lets its payments be fetched at the same time.
     */
    input: byUpstreamId.extend({ day: day.optional(), number: exactText(100).optional() }),
    reply: orderDetail,
  }),
};

export const orderFeature: Feature = {
  operations: orders,
  menu: [menuEntryOf(orders.list, { order: 60, icon: 'cart', link: '/order' })],
};
