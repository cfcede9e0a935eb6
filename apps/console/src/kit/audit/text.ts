import { defineText } from '../text';

export const text = defineText('audit-entry', {
  history: ['History', 'ประวัติ'],
  someone: ['Unknown name', 'ชื่อที่ไม่รู้จัก'],
  commandLine: ['Command line', 'บรรทัดคำสั่ง'],
  system: ['Talad', 'Talad'],
  field: ['Field', 'ช่องข้อมูล'],
  before: ['Before', 'ก่อน'],
  after: ['After', 'หลัง'],
  yes: ['Yes', 'ใช่'],
  no: ['No', 'ไม่ใช่'],
});

/** Names for what an entry's facts hold. Any other fact shows under its own name. */
export const factLabels = defineText('audit-fact', {
  reason: ['Reason', 'เหตุผล'],
  permission: ['Permission needed', 'สิทธิ์ที่ต้องมี'],
  error: ['Cause', 'สาเหตุ'],
  format: ['Format', 'รูปแบบไฟล์'],
  filters: ['Filters', 'ตัวกรอง'],
  unmasked: ['Unmasked', 'ไม่ปิดบังข้อมูล'],
  job: ['Job', 'งาน'],
  rows: ['Rows', 'จำนวนแถว'],
  type: ['Type', 'ชนิดไฟล์'],
  bytes: ['Bytes', 'ขนาด (ไบต์)'],
  passwordOnly: ['With a password alone', 'ใช้รหัสผ่านอย่างเดียว'],
  checkpoint: ['Checkpoint', 'จุดตรวจสอบ'],
  shops: ['Shops', 'จำนวนร้าน'],
  greatestCost: ['Greatest cost', 'ค่าใช้จ่ายสูงสุด'],
  batch: ['Batch', 'ชุดที่ส่ง'],
  findings: ['Found', 'สิ่งที่พบ'],
  recoveryCode: ['With a recovery code', 'ใช้รหัสกู้คืน'],
});
