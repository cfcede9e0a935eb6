import { both } from '../core/bilingual';
import { ordinary } from './declare';

export const title = both('Catalogue and master data', 'แคตตาล็อกและข้อมูลหลัก');

export const permissions = {
  'catalogue.read': ordinary('See the catalogue', 'ดูแคตตาล็อก', ['catalogue']),
  'catalogue.write': ordinary('Add, edit and delete in the catalogue', 'เพิ่ม แก้ไข และลบข้อมูลในแคตตาล็อก', [
    'catalogue',
  ]),
};

export const errors = {};

export const fieldErrors = {};

export const lookups = ['brands'] as const;

/** Those that the console fetches when it starts. */
export const preloadedLookups: (typeof lookups)[number][] = ['brands'];
