import { defineText } from '@/kit/text';

export const text = defineText('transactions', {
  search: ['Whole order number', 'เลขที่คำสั่งซื้อแบบเต็ม'],
  status: ['Status', 'สถานะ'],
  type: ['Type', 'ประเภท'],
  unreadable: ['Unreadable', 'อ่านไม่ได้'],
  withdraw: ['Withdraw', 'ถอนเงิน'],
  withdrawTitle: ['Withdraw {{name}}', 'ถอนเงิน {{name}}'],
  withdrawHint: [
    'This changes its status upstream, outside any batch. It makes no bank file.',
    'เปลี่ยนสถานะที่ระบบต้นทางโดยไม่ผ่านรอบจ่าย และไม่สร้างไฟล์ธนาคาร',
  ],
  newStatus: ['New status', 'สถานะใหม่'],
  withdrawn: ['Success : Update status', 'สำเร็จ : อัปเดตสถานะ'],
  withdrawFailed: ['Error : Update status', 'ข้อผิดพลาด : อัปเดตสถานะ'],
});
