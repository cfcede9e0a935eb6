import { defineText } from '@/kit/text';

export const text = defineText('orders', {
  detail: ['Order', 'คำสั่งซื้อ'],
  search: ['Search by order number', 'ค้นหาจากเลขที่คำสั่งซื้อ'],
  state: ['State', 'สถานะ'],
  lines: ['Goods', 'รายการสินค้า'],
  amounts: ['Amounts', 'ยอดเงิน'],
  payments: ['Payments', 'การชำระเงิน'],
  product: ['Product', 'สินค้า'],
  quantity: ['Quantity', 'จำนวน'],
  unitPrice: ['Unit price', 'ราคาต่อหน่วย'],
  amount: ['Amount', 'จำนวนเงิน'],
  noRows: ['None yet.', 'ยังไม่มีรายการ'],
  linesOff: [
    'The lines need a call to the order service that the operator has not yet confirmed and enabled.',
    'รายการสินค้าต้องเรียกบริการคำสั่งซื้อด้วยคำสั่งที่ผู้ดูแลระบบยังไม่ได้ยืนยันและเปิดใช้',
  ],
  paymentsDown: [
    'The finance service did not give this order’s payments.',
    'บริการการเงินไม่ได้ส่งข้อมูลการชำระเงินของคำสั่งซื้อนี้',
  ],
  unavailable: ['Unavailable', 'ไม่มีข้อมูล'],
});
