import { chainFailureOf, chainFailures, type ChainKind } from '@talad/contract';
import type { Messages } from '@/kit/api/use-action';
import { defineText } from '@/kit/text';

export const text = defineText('products', {
  add: ['Add product', 'เพิ่มสินค้า'],
  edit: ['Edit product', 'แก้ไขสินค้า'],
  search: ['Search by name', 'ค้นหาจากชื่อ'],
  unnamed: ['Unknown Product', 'สินค้าไม่ทราบชื่อ'],
  name: ['Name', 'ชื่อสินค้า'],
  category: ['Category', 'หมวดหมู่'],
  subCategory: ['Sub-category', 'หมวดหมู่ย่อย'],
  brand: ['Brand', 'แบรนด์'],
  barcode: ['Barcode', 'บาร์โค้ด'],
  summary: ['Summary', 'คำอธิบายย่อ'],
  description: ['Description', 'รายละเอียด'],
  unit: ['Unit', 'หน่วยนับ'],
  measure: ['Measure', 'ปริมาณ'],
  width: ['Width', 'กว้าง'],
  length: ['Length', 'ยาว'],
  height: ['Height', 'สูง'],
  image: ['Image', 'รูปภาพ'],
  checkDigit: [
    'Check for a typing error: this barcode should end in {{digit}}.',
    'กรุณาตรวจสอบการพิมพ์ บาร์โค้ดนี้ควรลงท้ายด้วย {{digit}}',
  ],
  duplicate: ['“{{name}}” already has this barcode.', '“{{name}}” ใช้บาร์โค้ดนี้อยู่แล้ว'],
  unchecked: ['Duplicates could not be checked.', 'ไม่สามารถตรวจสอบบาร์โค้ดซ้ำได้'],
  indexed: [
    'Barcodes are found in Talad’s copy of the catalogue, which has changes made elsewhere up to {{time}}.',
    'ค้นหาบาร์โค้ดจากสำเนาแคตตาล็อกของ Talad ซึ่งมีการเปลี่ยนแปลงจากที่อื่นถึงเวลา {{time}}',
  ],
  deleteWarning: [
    'The product, its sizes and its images will be removed from the marketplace. This cannot be undone.',
    'สินค้านี้ รวมทั้งขนาดและรูปภาพ จะถูกนำออกจากตลาด และไม่สามารถย้อนกลับได้',
  ],
  create: ['Product added successfully', 'เพิ่มสินค้าสำเร็จ'],
  update: ['Product edit successfully', 'แก้ไขสินค้าสำเร็จ'],
  delete: ['Product delete successfully', 'ลบสินค้าสำเร็จ'],

  incomplete: ['Incomplete changes', 'รายการที่ยังไม่สมบูรณ์'],
  interrupted: ['The server stopped before it had finished.', 'เซิร์ฟเวอร์หยุดทำงานก่อนบันทึกเสร็จ'],
  running: ['Still being saved…', 'กำลังบันทึกอยู่…'],
  resume: ['Resume', 'ทำต่อ'],
  discard: ['Discard', 'ละทิ้ง'],
  discardNamed: ['Discard the change to “{{name}}”', 'ละทิ้งการเปลี่ยนแปลงของ “{{name}}”'],
  discarded: ['The change was discarded', 'ละทิ้งการเปลี่ยนแปลงแล้ว'],
  choice: [
    'Resume sends what is still missing. Discard undoes what was saved, and returns you to the form.',
    'ทำต่อจะส่งส่วนที่ยังขาด ส่วนละทิ้งจะยกเลิกส่วนที่บันทึกไปแล้วและกลับไปที่แบบฟอร์ม',
  ],

  pdf: ['PDF catalogue', 'แคตตาล็อก PDF'],
  pdfScope: [
    'Every product that matches the filters, with its picture, up to {{limit, number}}.',
    'สินค้าทั้งหมดที่ตรงกับตัวกรอง พร้อมรูปภาพ ไม่เกิน {{limit, number}} รายการ',
  ],
});

export const discardWarnings = defineText<ChainKind>('productDiscard', {
  create: ['Whatever was saved of the new product will be deleted.', 'ส่วนที่บันทึกไปแล้วของสินค้าใหม่นี้จะถูกลบ'],
  update: ['The edited fields will return to what they were.', 'ช่องที่แก้ไขจะกลับเป็นค่าเดิม'],
  delete: [
    'If the product is still there, it stays. If it is gone, it cannot come back, and its remains are cleared.',
    'หากสินค้ายังอยู่จะคงไว้ หากถูกลบไปแล้วจะกู้คืนไม่ได้ และส่วนที่เหลือจะถูกลบ',
  ],
});

/** A failure is named after the step of the chain that it stopped at. */
export function chainMessages(kind: ChainKind): Messages {
  return {
    success: text[kind],
    failure: (failure) => chainFailureOf(failure) ?? chainFailures[kind].product,
  };
}
