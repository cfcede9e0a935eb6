import { both } from '../core/bilingual';
import { error, ordinary, sensitive } from './declare';

export const title = both('Suppliers, groceries and stock', 'ซัพพลายเออร์ ร้านค้า และสต็อก');

export const permissions = {
  'suppliers.read': ordinary('See suppliers, with personal data masked', 'ดูซัพพลายเออร์ โดยปิดบังข้อมูลส่วนบุคคล', [
    'support',
    'catalogue',
    'sales',
  ]),
  'suppliers.reveal': sensitive('Reveal a supplier’s personal data', 'เปิดดูข้อมูลส่วนบุคคลของซัพพลายเออร์', [
    'support',
  ]),
  'groceries.read': ordinary('See groceries, with personal data masked', 'ดูร้านค้าปลีก โดยปิดบังข้อมูลส่วนบุคคล', [
    'support',
    'sales',
  ]),
  'groceries.reveal': sensitive('Reveal a grocery’s personal data', 'เปิดดูข้อมูลส่วนบุคคลของร้านค้าปลีก', [
    'support',
  ]),
  'groceries.reset-password': sensitive(
    'Start a password reset for a grocery’s user',
    'เริ่มการตั้งรหัสผ่านใหม่ให้ผู้ใช้ของร้านค้า',
    ['sales'],
  ),
  'alcohol.decide': ordinary('See and decide requests to sell alcohol', 'ดูและพิจารณาคำขอขายเครื่องดื่มแอลกอฮอล์', [
    'sales',
  ]),
  'stock.read': ordinary('See suppliers’ stock', 'ดูสต็อกของซัพพลายเออร์', ['catalogue', 'support', 'sales']),
  'stock.write': ordinary('Edit, assign and import stock', 'แก้ไข เพิ่ม และนำเข้าสต็อก', ['catalogue']),
  'surveys.read': ordinary('See store surveys and store counts', 'ดูแบบสำรวจร้านค้าและจำนวนร้านค้า', ['sales']),
  'surveys.write': ordinary('Add, edit and delete store surveys', 'เพิ่ม แก้ไข และลบแบบสำรวจร้านค้า', ['sales']),
  'surveys.reveal': sensitive('Reveal a surveyed store’s phone number', 'เปิดดูเบอร์โทรศัพท์ของร้านที่สำรวจ', [
    'sales',
  ]),
  'jobs.oversee': ordinary('See and cancel everyone’s jobs', 'ดูและยกเลิกงานของทุกคน', []),
  'directory.read': ordinary('Pick suppliers and groceries by name', 'เลือกซัพพลายเออร์และร้านค้าจากชื่อ', [
    'finance',
    'approver',
    'support',
    'catalogue',
    'sales',
    'marketing',
  ]),
};

export const errors = {
  'sheet-unreadable': error(
    415,
    'This is not a readable CSV or XLSX file. Save it as XLSX, or as CSV in UTF-8, without a password.',
    'ไฟล์นี้ไม่ใช่ CSV หรือ XLSX ที่อ่านได้ กรุณาบันทึกเป็น XLSX หรือ CSV แบบ UTF-8 โดยไม่ตั้งรหัสผ่าน',
  ),
  'sheet-empty': error(422, 'The file has no rows under its header.', 'ไฟล์นี้ไม่มีข้อมูลใต้หัวตาราง'),
  'sheet-too-long': error(
    413,
    'The file has more than {{limit}} rows. Split it.',
    'ไฟล์มีมากกว่า {{limit}} แถว กรุณาแบ่งไฟล์',
  ),
  'sheet-too-big': error(
    413,
    'The file unpacks to more than {{limit}} MB. Split it, or save it as CSV.',
    'ไฟล์มีขนาดเกิน {{limit}} MB เมื่อคลายออก กรุณาแบ่งไฟล์หรือบันทึกเป็น CSV',
  ),
  'sheet-open-quote': error(
    422,
    'A quotation mark on line {{line}} is never closed.',
    'เครื่องหมายคำพูดในบรรทัดที่ {{line}} ไม่มีตัวปิด',
  ),
  'sheet-several': error(
    422,
    'Several sheets of this workbook have these columns. Keep only one.',
    'สมุดงานนี้มีหลายแผ่นงานที่มีคอลัมน์เหล่านี้ กรุณาเก็บไว้เพียงแผ่นเดียว',
  ),
  'sheet-lacks-column': error(
    422,
    'The header needs one of these columns: {{columns}}.',
    'หัวตารางต้องมีคอลัมน์ใดคอลัมน์หนึ่งต่อไปนี้: {{columns}}',
  ),
  'sheet-repeats-column': error(
    422,
    'The header has the column “{{column}}” twice.',
    'หัวตารางมีคอลัมน์ “{{column}}” ซ้ำกัน',
  ),
  'too-many-pairs': error(
    413,
    'That makes {{count}} pairs of product and supplier, and the limit is {{limit}}. Choose fewer.',
    'รวมได้ {{count}} คู่สินค้าและซัพพลายเออร์ เกินขีดจำกัด {{limit}} คู่ กรุณาเลือกให้น้อยลง',
  ),
  'decided-meanwhile': error(
    409,
    'A colleague decided this meanwhile, so it was skipped.',
    'เพื่อนร่วมงานพิจารณารายการนี้ไปแล้ว จึงถูกข้าม',
  ),
  'job-not-retryable': error(
    409,
    'This job is under way, or has nothing to retry.',
    'งานนี้กำลังทำอยู่ หรือไม่มีรายการให้ลองใหม่',
  ),
};

export const fieldErrors = {
  'not-whole': both('Use a whole number.', 'กรุณากรอกจำนวนเต็ม'),
  'photo-unsent': both(
    'The photo has not been sent yet. Send it, or remove it, before you save.',
    'รูปยังไม่ถูกส่ง กรุณาส่งรูปหรือนำออกก่อนบันทึก',
  ),
  'not-a-phone': both('Type a Thai phone number, such as 081 234 5678.', 'กรอกเบอร์โทรศัพท์ เช่น 081 234 5678'),
};

export const lookups = ['supplier-business-types'] as const;
