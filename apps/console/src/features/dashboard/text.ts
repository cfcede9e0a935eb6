import { defineText } from '@/kit/text';

export const text = defineText('dashboard', {
  title: ['Dashboard', 'ภาพรวม'],
  waiting: ['Waiting for you', 'รอคุณดำเนินการ'],
  marketplace: ['The marketplace', 'ข้อมูลในตลาด'],
  trade: ['Orders and money', 'คำสั่งซื้อและยอดเงิน'],
  openBatches: ['Open batches', 'รอบจ่ายที่ยังไม่ปิด'],
  exceptions: ['Pay-out exceptions', 'รายการยกเว้น'],
  supplierAlcohol: ['Alcohol: suppliers', 'แอลกอฮอล์: ซัพพลายเออร์'],
  groceryAlcohol: ['Alcohol: groceries', 'แอลกอฮอล์: ร้านค้า'],
  overdue: ['Overdue orders', 'คำสั่งซื้อเกินกำหนด'],
  newFiles: ['New files', 'ไฟล์ใหม่'],
  failedJobs: ['Failed jobs', 'งานที่ไม่สำเร็จ'],
  runningCoupons: ['Running coupons', 'คูปองที่ใช้ได้อยู่'],
  trend: ['Sales by day, {{from}} – {{to}}', 'ยอดขายรายวัน {{from}} – {{to}}'],
  top: ['Top suppliers', 'ซัพพลายเออร์ยอดขายสูงสุด'],
  openReport: ['Open the report', 'เปิดรายงาน'],
});
