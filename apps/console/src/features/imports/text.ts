import { defineText } from '@/kit/text';

export const text = defineText('imports', {
  stock: ['Import stock', 'นำเข้าสต็อก'],
  products: ['Import products', 'นำเข้าสินค้า'],
  staff: ['Invite staff from a file', 'เชิญพนักงานจากไฟล์'],
  stockHow: [
    'Rows match a product by id, then barcode, then exact name. An empty cell leaves its value alone. A product that the supplier lacks is added, and needs a quantity and a price.',
    'ระบบจับคู่สินค้าจากรหัส บาร์โค้ด และชื่อที่ตรงกันตามลำดับ ช่องว่างจะไม่เปลี่ยนค่าเดิม สินค้าที่ซัพพลายเออร์ยังไม่มีจะถูกเพิ่ม และต้องระบุจำนวนกับราคา',
  ],
  productsHow: [
    'A new product needs a name, a sub-category and a unit, and no image. One that is already in the catalogue, by id, barcode or exact name, is left as it is.',
    'สินค้าใหม่ต้องมีชื่อ หมวดหมู่ย่อย และหน่วย โดยไม่ต้องมีรูป สินค้าที่มีรหัส บาร์โค้ด หรือชื่อตรงกับในแคตตาล็อกจะไม่ถูกแก้ไข',
  ],
  staffHow: [
    'Each person needs a username, a name and their roles, separated by commas. An existing account is left as it is.',
    'แต่ละคนต้องมีชื่อผู้ใช้ ชื่อ และบทบาท (คั่นด้วยจุลภาค) บัญชีที่มีอยู่แล้วจะไม่ถูกแก้ไข',
  ],
  chooseSupplier: ['Choose a supplier first', 'กรุณาเลือกซัพพลายเออร์ก่อน'],
  drop: ['Drop a CSV or XLSX file here', 'วางไฟล์ CSV หรือ XLSX ที่นี่'],
  limits: [
    'Up to {{megabytes}} MB and {{rows, number}} rows. You will see a preview before anything changes.',
    'ไม่เกิน {{megabytes}} MB และ {{rows, number}} แถว คุณจะเห็นตัวอย่างก่อนมีการเปลี่ยนแปลง',
  ],
  chooseFile: ['Choose a file', 'เลือกไฟล์'],
  columns: ['Columns, in any order and either language', 'คอลัมน์ (เรียงลำดับอย่างไรก็ได้ ภาษาไทยหรืออังกฤษ)'],
  template: ['Template ({{format}})', 'แม่แบบ ({{format}})'],
  line: ['Line', 'บรรทัด'],
  result: ['Result', 'ผล'],
  invite: ['Invite {{count, number}} people', 'เชิญ {{count, number}} คน', 'Invite {{count, number}} person'],
  willInvite: ['Will be invited', 'จะได้รับคำเชิญ'],
  exists: ['Has an account', 'มีบัญชีอยู่แล้ว'],
  invited: ['Invited', 'เชิญแล้ว'],
  mailed: ['Invited by e-mail', 'ส่งคำเชิญทางอีเมลแล้ว'],
  linksOnce: [
    'These links are shown only now. Give each to its person in private.',
    'ลิงก์เหล่านี้แสดงเพียงครั้งเดียว กรุณาส่งให้แต่ละคนเป็นการส่วนตัว',
  ],
  another: ['Choose another file', 'เลือกไฟล์อื่น'],
});
