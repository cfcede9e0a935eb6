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
};

export const errors = {};

export const fieldErrors = {};

export const lookups = ['supplier-business-types'] as const;
