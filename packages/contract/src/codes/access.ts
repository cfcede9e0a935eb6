import { both } from '../core/bilingual';
import { sensitive } from './declare';

export const title = both('Access and audit', 'สิทธิ์และการตรวจสอบ');

export const permissions = {
  'personal.export': sensitive('Export personal data unmasked', 'ส่งออกข้อมูลส่วนบุคคลโดยไม่ปิดบัง', []),
  'audit.read': sensitive('Read the audit log', 'อ่านบันทึกการใช้งาน', ['support']),
};

export const errors = {};

export const fieldErrors = {};

export const lookups = [] as const;
