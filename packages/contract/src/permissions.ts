import { type Bilingual, both } from './core/bilingual';

/** Holds every permission, those of later releases included. */
export const ADMIN_ROLE = 'admin';

export const seededRoles = {
  admin: both('Admin', 'ผู้ดูแลระบบ'),
  finance: both('Finance', 'การเงิน'),
  approver: both('Approver', 'ผู้อนุมัติ'),
  support: both('Support', 'ฝ่ายบริการลูกค้า'),
  catalogue: both('Catalogue', 'ฝ่ายแคตตาล็อก'),
  sales: both('Sales', 'ฝ่ายขาย'),
  marketing: both('Marketing', 'ฝ่ายการตลาด'),
};
export type SeededRole = keyof typeof seededRoles;

export interface PermissionFacts extends Bilingual {
  /** Granted once, when the permission first appears in a database. */
  roles: SeededRole[];
  /** Concerns access, money, personal data or the audit log. */
  sensitive: boolean;
}

function ordinary(en: string, th: string, roles: SeededRole[]): PermissionFacts {
  return { en, th, roles, sensitive: false };
}

function sensitive(en: string, th: string, roles: SeededRole[]): PermissionFacts {
  return { en, th, roles, sensitive: true };
}

export const permissions = {
  'catalogue.read': ordinary('See the catalogue', 'ดูแคตตาล็อก', ['catalogue']),
  'catalogue.write': ordinary('Add, edit and delete in the catalogue', 'เพิ่ม แก้ไข และลบข้อมูลในแคตตาล็อก', [
    'catalogue',
  ]),

  'suppliers.read': ordinary('See suppliers, with personal data masked', 'ดูซัพพลายเออร์ โดยปิดบังข้อมูลส่วนบุคคล', [
    'support',
    'catalogue',
    'sales',
  ]),
  'suppliers.reveal': sensitive('Reveal a supplier’s personal data', 'เปิดดูข้อมูลส่วนบุคคลของซัพพลายเออร์', [
    'support',
  ]),

  'personal.export': sensitive('Export personal data unmasked', 'ส่งออกข้อมูลส่วนบุคคลโดยไม่ปิดบัง', []),
  'audit.read': sensitive('Read the audit log', 'อ่านบันทึกการใช้งาน', ['support']),
};
export type Permission = keyof typeof permissions;
export const allPermissions = Object.keys(permissions) as Permission[];
