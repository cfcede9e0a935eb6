import type * as z from 'zod';
import { areaFieldErrors } from '../codes';
import { both } from './bilingual';

export const fieldErrorTexts = {
  ...areaFieldErrors,
  'not-an-amount': both(
    'Type an amount in baht, with at most two decimals.',
    'กรอกจำนวนเงินเป็นบาท ทศนิยมไม่เกินสองตำแหน่ง',
  ),
  'before-start': both('The end must not be before the start.', 'วันสิ้นสุดต้องไม่อยู่ก่อนวันเริ่มต้น'),
  required: both('Fill this in.', 'กรุณากรอกข้อมูล'),
  invalid: both('This value is not allowed.', 'ค่านี้ไม่ถูกต้อง'),
  'unknown-field': both('There is no such field.', 'ไม่มีช่องข้อมูลนี้'),
  'too-short': both('Use at least {{limit}} characters.', 'ต้องมีอย่างน้อย {{limit}} ตัวอักษร'),
  'too-long': both('Use at most {{limit}} characters.', 'ต้องไม่เกิน {{limit}} ตัวอักษร'),
  'too-small': both('The least allowed is {{limit}}.', 'ต้องไม่น้อยกว่า {{limit}}'),
  'too-large': both('The most allowed is {{limit}}.', 'ต้องไม่เกิน {{limit}}'),
  'control-character': both('Remove the hidden control characters.', 'กรุณาลบอักขระควบคุมที่ซ่อนอยู่'),
  'not-a-day': both('Type a date such as 2027-04-15 or 15/04/2570.', 'กรอกวันที่ เช่น 2027-04-15 หรือ 15/04/2570'),
  taken: both('This is already in use.', 'ค่านี้ถูกใช้แล้ว'),
  'foreign-image': both(
    'Upload the image here; its address is not on an image host.',
    'กรุณาอัปโหลดรูปที่นี่ ที่อยู่ของรูปนี้ไม่ได้อยู่บนโฮสต์รูปภาพที่กำหนด',
  ),
  'not-a-username': both(
    'Use 3 to 40 letters (a to z), digits, dots, dashes or underscores.',
    'ใช้ตัวอักษร a ถึง z ตัวเลข จุด ขีด หรือขีดล่าง 3 ถึง 40 ตัว',
  ),
  'wrong-password': both('This is not your current password.', 'รหัสผ่านปัจจุบันไม่ถูกต้อง'),
  'common-password': both(
    'This is too common or easy to guess. Try a few unrelated words.',
    'รหัสผ่านนี้เดาง่ายเกินไป ลองใช้คำหลายคำที่ไม่เกี่ยวข้องกัน',
  ),
  'same-password': both(
    'Choose a password that differs from the current one.',
    'กรุณาตั้งรหัสผ่านที่ต่างจากรหัสผ่านปัจจุบัน',
  ),
  'passwords-differ': both('The two passwords differ.', 'รหัสผ่านทั้งสองช่องไม่ตรงกัน'),
};
export type FieldErrorCode = keyof typeof fieldErrorTexts;

export interface FieldError {
  /** A dotted path into the input. */
  field: string;
  code: FieldErrorCode;
  limit?: number;
}

const MAX_REPORTED = 20;

/** A schema names its own error by giving a code as the message. Parse with `reportInput`. */
export function fieldErrorsOf(error: z.ZodError): FieldError[] {
  return error.issues.slice(0, MAX_REPORTED).map((issue) => {
    const field = issue.path.join('.');
    if (Object.hasOwn(fieldErrorTexts, issue.message))
      return { field, code: issue.message as FieldErrorCode };
    if (issue.code === 'unrecognized_keys') {
      return { field: [...issue.path, issue.keys[0]?.slice(0, 64)].join('.'), code: 'unknown-field' };
    }
    if (issue.input === undefined || issue.input === null || issue.input === '')
      return { field, code: 'required' };
    if (issue.code === 'too_small') {
      return {
        field,
        code: issue.origin === 'string' ? 'too-short' : 'too-small',
        limit: Number(issue.minimum),
      };
    }
    if (issue.code === 'too_big') {
      return {
        field,
        code: issue.origin === 'string' ? 'too-long' : 'too-large',
        limit: Number(issue.maximum),
      };
    }
    return { field, code: 'invalid' };
  });
}
