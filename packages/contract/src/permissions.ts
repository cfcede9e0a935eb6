import { permissions } from './codes';
import type { SeededRole } from './codes/declare';
import { type Bilingual, both } from './core/bilingual';

export { areas, permissions } from './codes';

/** Holds every permission, those of later releases included. */
export const ADMIN_ROLE = 'admin';

export const seededRoles: Record<SeededRole, Bilingual> = {
  admin: both('Admin', 'ผู้ดูแลระบบ'),
  finance: both('Finance', 'การเงิน'),
  approver: both('Approver', 'ผู้อนุมัติ'),
  support: both('Support', 'ฝ่ายบริการลูกค้า'),
  catalogue: both('Catalogue', 'ฝ่ายแคตตาล็อก'),
  sales: both('Sales', 'ฝ่ายขาย'),
  marketing: both('Marketing', 'ฝ่ายการตลาด'),
};

export type Permission = keyof typeof permissions;
export const allPermissions = Object.keys(permissions) as Permission[];
