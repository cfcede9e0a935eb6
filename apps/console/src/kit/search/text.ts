import { defineText } from '../text';

export const text = defineText('search', {
  title: ['Search everything', 'ค้นหาทุกอย่าง'],
  prompt: ['A page, name, barcode or order number', 'หน้า ชื่อ บาร์โค้ด หรือเลขที่คำสั่งซื้อ'],
  pages: ['Pages', 'หน้า'],
  actions: ['Actions', 'คำสั่ง'],
  noMatch: ['Nothing matches.', 'ไม่พบรายการที่ตรงกัน'],
  asOf: ['Records as of {{time}}', 'ข้อมูล ณ {{time}}'],
  incomplete: ['Still being read, so some may be missing: {{kinds}}', 'กำลังอ่านข้อมูล จึงอาจยังไม่ครบ: {{kinds}}'],
});
