import { both } from '../core/bilingual';
import { error, ordinary } from './declare';

export const title = both('Catalogue and master data', 'แคตตาล็อกและข้อมูลหลัก');

export const permissions = {
  'catalogue.read': ordinary('See the catalogue', 'ดูแคตตาล็อก', ['catalogue']),
  'catalogue.write': ordinary('Add, edit and delete in the catalogue', 'เพิ่ม แก้ไข และลบข้อมูลในแคตตาล็อก', [
    'catalogue',
  ]),
  'master-data.read': ordinary('See geography and other master data', 'ดูข้อมูลพื้นที่และข้อมูลหลักอื่น', ['catalogue']),
  'master-data.write': ordinary('Add, edit and delete master data', 'เพิ่ม แก้ไข และลบข้อมูลหลัก', ['catalogue']),
};

export const errors = {
  'product-incomplete': error(
    409,
    'The product is incomplete. Resume or discard it on the Products page.',
    'สินค้านี้ยังบันทึกไม่ครบ กรุณาทำต่อหรือละทิ้งที่หน้าสินค้า',
  ),
  'product-unfinished': error(
    409,
    'An earlier change to this product is incomplete. Resume or discard that first, on the Products page.',
    'การเปลี่ยนแปลงก่อนหน้าของสินค้านี้ยังไม่เสร็จ กรุณาทำต่อหรือละทิ้งที่หน้าสินค้าก่อน',
  ),
  'product-ambiguous': error(
    409,
    '{{count}} unfinished products match this one. Delete all but one from the list, then try again.',
    'มีสินค้าที่ยังไม่สมบูรณ์ตรงกับรายการนี้ {{count}} รายการ กรุณาลบให้เหลือรายการเดียวแล้วลองใหม่',
  ),
  'not-switched': error(
    502,
    'The {{service}} service accepted the switch, but the state did not change.',
    'บริการ{{service}}รับคำสั่งแล้ว แต่สถานะไม่เปลี่ยน',
  ),
  'catalogue-too-long': error(
    413,
    'A PDF catalogue holds at most {{limit}} products, and {{count}} match. Narrow the filters, or export a sheet.',
    'แคตตาล็อก PDF มีสินค้าได้ไม่เกิน {{limit}} รายการ แต่พบ {{count}} รายการ กรุณากรองให้แคบลงหรือส่งออกเป็นตาราง',
  ),
};

export const fieldErrors = {
  'not-in-category': both('Choose a sub-category of this category.', 'กรุณาเลือกหมวดหมู่ย่อยของหมวดหมู่นี้'),
  'not-a-postcode': both('A postcode has five digits.', 'รหัสไปรษณีย์มีห้าหลัก'),
  'not-a-barcode': both(
    'Use digits, letters (a to z) and dashes only.',
    'ใช้ได้เฉพาะตัวเลข ตัวอักษร a ถึง z และขีด',
  ),
  'several-images': both(
    'This product has other images, which would be removed too. Replace this one instead.',
    'สินค้านี้มีรูปอื่นที่จะถูกลบไปด้วย กรุณาเปลี่ยนรูปนี้แทนการลบ',
  ),
};

export const lookups = [
  'brands',
  'units',
  'categories',
  'sub-categories',
  'regions',
  'provinces',
  'districts',
  'sub-districts',
  'grocery-business-types',
] as const;

/** Those that the console fetches when it starts. */
export const preloadedLookups: (typeof lookups)[number][] = ['brands', 'units', 'categories', 'regions'];
