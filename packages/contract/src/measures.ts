import { type Column, column } from './core/list';

const count = (en: string, th: string): Column => column(en, th, { kind: 'integer', sortable: true });
const money = (en: string, th: string): Column => column(en, th, { kind: 'money', sortable: true });

/** What the index adds up each day, for orders and for transactions. */
export const measures = {
  orders: {
    orders: count('Orders', 'คำสั่งซื้อ'),
    goods: money('Goods', 'ค่าสินค้า'),
    shipping: money('Shipping', 'ค่าจัดส่ง'),
    discounts: money('Discounts', 'ส่วนลด'),
    sales: money('Sales', 'ยอดขาย'),
    placed: count('Placed', 'สั่งทั้งหมด'),
    unpaid: count('Awaiting payment', 'รอชำระเงิน'),
    preparing: count('Being prepared', 'กำลังจัดเตรียม'),
    onItsWay: count('On its way', 'กำลังจัดส่ง'),
    delivered: count('Delivered', 'จัดส่งแล้ว'),
    late: count('Delivered late', 'ส่งถึงล่าช้า'),
    cancelled: count('Cancelled', 'ยกเลิก'),
  },
  transactions: {
    payIns: count('Pay-ins', 'รายการเงินเข้า'),
    payOuts: count('Pay-outs', 'รายการเงินออก'),
    serviceCharges: money('Service charges', 'ค่าบริการ'),
    paymentFees: money('Payment fees', 'ค่าธรรมเนียมชำระเงิน'),
    fees: money('Fees', 'ค่าธรรมเนียมรวม'),
    shippingFees: money('Shipping fees', 'ค่าจัดส่ง'),
    shippingDiscounts: money('Shipping discounts', 'ส่วนลดค่าจัดส่ง'),
    netShipping: money('Net shipping', 'ค่าจัดส่งสุทธิ'),
    productDiscounts: money('Product discounts', 'ส่วนลดสินค้า'),
    goodsSold: money('Goods sold', 'ค่าสินค้าที่ขาย'),
    income: money('Supplier income', 'รายได้ซัพพลายเออร์'),
  },
};

export type Ledger = keyof typeof measures;
export type Measure<Of extends Ledger = Ledger> = { [Name in Ledger]: keyof (typeof measures)[Name] }[Of];
