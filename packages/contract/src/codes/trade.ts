import { both } from '../core/bilingual';
import { ordinary, sensitive } from './declare';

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
  'directory.read': ordinary('Pick suppliers and groceries by name', 'เลือกซัพพลายเออร์และร้านค้าจากชื่อ', [
    'finance',
    'approver',
    'support',
    'catalogue',
    'sales',
    'marketing',
  ]),
};

export const errors = {};

export const fieldErrors = {};

export const lookups = ['supplier-business-types'] as const;
