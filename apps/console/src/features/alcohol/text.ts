import { defineText } from '@/kit/text';

export const text = defineText('alcohol', {
  approve: ['Approve', 'อนุมัติ'],
  refuse: ['Refuse', 'ไม่อนุมัติ'],
  decide: ['Decide…', 'พิจารณา…'],
  several: [
    'Decide {{count, number}} requests',
    'พิจารณา {{count, number}} คำขอ',
    'Decide {{count, number}} request',
  ],
  remark: ['Remark', 'หมายเหตุ'],
  remarkHint: ['Needed for a refusal.', 'ต้องกรอกเมื่อไม่อนุมัติ'],
  remarkNeeded: ['Say why it is refused.', 'กรุณาระบุเหตุผลที่ไม่อนุมัติ'],
  place: [
    '{{number}} of {{count}} on this page. ← and → move between them.',
    'รายการที่ {{number}} จาก {{count}} ในหน้านี้ ใช้ ← และ → เพื่อเลื่อน',
  ],
  previous: ['Previous request', 'คำขอก่อนหน้า'],
  next: ['Next request', 'คำขอถัดไป'],
  document: ['Open the licence', 'เปิดดูใบอนุญาต'],
  done: ['update status successfully', 'อัปเดตสถานะสำเร็จ'],
  failed: ['Failed to update status', 'อัปเดตสถานะไม่สำเร็จ'],
  someSkipped: [
    'Decided {{saved, number}} of {{total, number}}.',
    'พิจารณาแล้ว {{saved, number}} จาก {{total, number}} รายการ',
  ],
});
