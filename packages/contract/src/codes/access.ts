import { both } from '../core/bilingual';
import { error, ordinary, sensitive } from './declare';

export const title = both('Access and audit', 'สิทธิ์และการตรวจสอบ');

export const permissions = {
  'staff.manage': sensitive('Invite, edit, disable and reset staff', 'เชิญ แก้ไข ระงับ และรีเซ็ตบัญชีพนักงาน', []),
  'roles.manage': sensitive('Create, edit and delete roles', 'สร้าง แก้ไข และลบบทบาท', []),
  'menus.manage': sensitive('Edit the menus', 'แก้ไขเมนู', []),
  'support-users.read': ordinary(
    'See support users, with personal data masked',
    'ดูผู้ใช้ฝ่ายสนับสนุน โดยปิดบังข้อมูลส่วนบุคคล',
    ['support'],
  ),
  'support-users.reveal': sensitive(
    'Reveal a support user’s personal data',
    'เปิดดูข้อมูลส่วนบุคคลของผู้ใช้ฝ่ายสนับสนุน',
    ['support'],
  ),
  'system.read': ordinary('See the system’s status', 'ดูสถานะระบบ', []),
  'personal.export': sensitive('Export personal data unmasked', 'ส่งออกข้อมูลส่วนบุคคลโดยไม่ปิดบัง', []),
  'audit.read': sensitive('Read and verify the audit log', 'อ่านและตรวจสอบบันทึกการใช้งาน', ['support']),
};

export const errors = {
  'beyond-own-access': error(
    403,
    'You cannot grant or take away access that you do not hold yourself.',
    'คุณไม่สามารถให้หรือถอนสิทธิ์ที่ตนเองไม่มีได้',
  ),
  'stronger-account': error(
    403,
    'This account has access that you do not hold, so you cannot change it.',
    'บัญชีนี้มีสิทธิ์ที่คุณไม่มี คุณจึงแก้ไขไม่ได้',
  ),
  'own-access': error(
    403,
    'Nobody changes their own access. Ask another admin.',
    'ไม่สามารถเปลี่ยนสิทธิ์ของตนเองได้ กรุณาติดต่อผู้ดูแลระบบคนอื่น',
  ),
  'admin-role': error(
    409,
    'The admin role always holds every permission, and cannot be changed.',
    'บทบาทผู้ดูแลระบบมีทุกสิทธิ์เสมอ และแก้ไขไม่ได้',
  ),
  'held-by-staff': error(
    409,
    'This is in use by {{count}} of the staff. Move them first.',
    'มีพนักงานใช้อยู่ {{count}} คน กรุณาย้ายพนักงานออกก่อน',
  ),
  'index-incomplete': error(
    409,
    'The index does not hold this whole period yet, so its figures would be too low.',
    'ดัชนียังมีข้อมูลช่วงนี้ไม่ครบ ตัวเลขจึงจะต่ำกว่าความจริง',
  ),
  'period-too-long': error(400, 'A period can be at most {{limit}} days.', 'ช่วงเวลายาวได้ไม่เกิน {{limit}} วัน'),
  'too-many-roles': error(409, 'There can be at most {{limit}} roles.', 'มีบทบาทได้ไม่เกิน {{limit}} บทบาท'),
};

export const fieldErrors = {
  'not-an-email': both('Type an e-mail address, such as name@example.com.', 'กรอกอีเมล เช่น name@example.com'),
  'not-a-checkpoint': both(
    'Paste the whole checkpoint: a number, a colon and 56 characters.',
    'วางจุดตรวจสอบให้ครบ คือตัวเลข เครื่องหมายทวิภาค และอักขระ 56 ตัว',
  ),
  'sensitive-role': both(
    'A role with a sensitive permission needs a second factor.',
    'บทบาทที่มีสิทธิ์สำคัญต้องใช้การยืนยันสองขั้นตอน',
  ),
};

export const lookups = [] as const;
