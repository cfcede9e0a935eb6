import { defineText } from '@/kit/text';

export const text = defineText('stock', {
  choose: ['Choose a supplier to see its stock', 'เลือกซัพพลายเออร์เพื่อดูสต็อก'],
  empty: [
    'Assign products to this supplier, or import its stock from a file.',
    'เพิ่มสินค้าให้ซัพพลายเออร์นี้ หรือนำเข้าสต็อกจากไฟล์',
  ],
  unknownProduct: ['Unknown Product', 'ไม่ทราบชื่อสินค้า'],
  cell: ['{{field}} of {{name}}', '{{field}}ของ {{name}}'],
  keys: [
    'Edit in the table: Enter or ↑ ↓ moves, Esc undoes, Ctrl+Enter saves.',
    'แก้ไขในตารางได้เลย: Enter หรือ ↑ ↓ เลื่อนแถว, Esc ยกเลิก, Ctrl+Enter บันทึก',
  ],
  changed: [
    '{{count, number}} rows changed',
    'แก้ไขแล้ว {{count, number}} แถว',
    '{{count, number}} row changed',
  ],
  discard: ['Discard', 'ละทิ้ง'],
  assign: ['Assign products', 'เพิ่มสินค้า'],
  saved: ['Products edit successfully', 'แก้ไขสินค้าสำเร็จ'],
  saveFailed: ['Failed to update Products', 'แก้ไขสินค้าไม่สำเร็จ'],
  someFailed: [
    'Saved {{saved, number}} of {{total, number}} rows.',
    'บันทึกได้ {{saved, number}} จาก {{total, number}} แถว',
  ],
  nowIs: [
    '{{field}} is now {{value}}. Save again to replace it.',
    'ตอนนี้{{field}}คือ {{value}} กดบันทึกอีกครั้งเพื่อแทนที่',
  ],
});
