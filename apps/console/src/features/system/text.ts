import { defineText } from '@/kit/text';

export const text = defineText('status', {
  checkAgain: ['Check again', 'ตรวจอีกครั้ง'],
  upstream: ['Upstream services', 'บริการต้นทาง'],
  checking: ['Checking…', 'กำลังตรวจ…'],
  answered: ['{{ms, number}} ms', '{{ms, number}} มิลลิวินาที'],
  notProbed: ['Has no read to try', 'ไม่มีคำสั่งอ่านให้ทดสอบ'],
  fine: ['Working', 'ปกติ'],
  trouble: ['Trouble', 'มีปัญหา'],
  own: ['Talad', 'Talad'],
  database: ['Database', 'ฐานข้อมูล'],
  databaseFacts: [
    'PostgreSQL {{version}}, {{size, number}} MB',
    'PostgreSQL {{version}} ขนาด {{size, number}} MB',
  ],
  queue: ['Queue', 'คิวงาน'],
  queueFacts: [
    '{{backend}}: {{queued}} waiting, {{running}} running',
    '{{backend}}: รอ {{queued}} กำลังทำ {{running}}',
  ],
  workers: ['Workers', 'ตัวประมวลผลงาน'],
  workerFacts: [
    '{{workers}} running; failed jobs in the last day: {{failed}}',
    'ทำงานอยู่ {{workers}} ตัว งานที่ไม่สำเร็จในหนึ่งวัน {{failed}} งาน',
  ],
  sealing: ['Audit sealing', 'การผนึกบันทึก'],
  sealingFacts: [
    'Last at {{at}}; {{unsealed, number}} waiting',
    'ล่าสุด {{at}} รอ {{unsealed, number}} รายการ',
  ],
  index: ['The index', 'ดัชนี'],
  paused: ['Paused by the operator', 'ผู้ดูแลระบบหยุดไว้ชั่วคราว'],
  today: ['{{name}}, today', '{{name}} วันนี้'],
  asOf: ['As of {{at}}', 'ข้อมูล ณ {{at}}'],
  reading: [
    'reading, {{done, number}} of {{total, number}}',
    'กำลังอ่าน {{done, number}} จาก {{total, number}}',
  ],
  never: ['Not loaded yet', 'ยังไม่ได้โหลด'],
});

export const indexNames = defineText('status-index', {
  orders: ['Orders', 'คำสั่งซื้อ'],
  transactions: ['Transactions', 'ธุรกรรม'],
  IndexedProduct: ['Products', 'สินค้า'],
  IndexedSupplier: ['Suppliers', 'ซัพพลายเออร์'],
  IndexedGrocery: ['Groceries', 'ร้านค้า'],
});
