import { areaErrors } from '../codes';
import { error } from '../codes/declare';
import { both, fill, type Language } from './bilingual';
import type { FieldError } from './field-errors';

/** Every way in which a request or a job can fail. 401 means "not signed in" and nothing else. */
export const errors = {
  ...areaErrors,
  'code-required': error(403, 'Confirm this with your two-factor code.', 'กรุณายืนยันด้วยรหัสสองขั้นตอน'),
  'call-disabled': error(
    409,
    'This is off: it needs a call to the {{service}} service that the operator has not yet confirmed and enabled.',
    'ฟังก์ชันนี้ปิดอยู่ เพราะต้องเรียกบริการ{{service}}ด้วยคำสั่งที่ผู้ดูแลระบบยังไม่ได้ยืนยันและเปิดใช้',
  ),
  'invalid-input': error(400, 'Some values need correcting.', 'มีข้อมูลที่ต้องแก้ไข'),
  'unreadable-request': error(400, 'The request could not be read.', 'ไม่สามารถอ่านคำขอได้'),
  'not-signed-in': error(401, 'Sign in to continue.', 'กรุณาเข้าสู่ระบบเพื่อดำเนินการต่อ'),
  'two-factor-required': error(
    401,
    'Enter your two-factor code to continue.',
    'กรุณากรอกรหัสยืนยันสองขั้นตอนเพื่อดำเนินการต่อ',
  ),
  'wrong-credentials': error(401, 'The username or password is wrong.', 'ชื่อผู้ใช้หรือรหัสผ่านไม่ถูกต้อง'),
  'wrong-code': error(400, 'That code is wrong.', 'รหัสไม่ถูกต้อง'),
  'code-used': error(400, 'That code has been used. Wait for the next one.', 'รหัสนี้ถูกใช้ไปแล้ว กรุณารอรหัสถัดไป'),
  'invitation-invalid': error(
    404,
    'This link has expired or was already used. Ask an admin for a new one.',
    'ลิงก์นี้หมดอายุหรือถูกใช้ไปแล้ว กรุณาขอลิงก์ใหม่จากผู้ดูแลระบบ',
  ),
  forbidden: error(403, 'Your role does not allow this.', 'บทบาทของคุณไม่มีสิทธิ์ทำรายการนี้'),
  'foreign-origin': error(403, 'The request came from another site.', 'คำขอนี้มาจากเว็บไซต์อื่น'),
  'not-found': error(404, 'This could not be found. It may have been deleted.', 'ไม่พบรายการนี้ อาจถูกลบไปแล้ว'),
  conflict: error(
    409,
    'Someone else changed this while you were editing.',
    'มีผู้อื่นแก้ไขรายการนี้ระหว่างที่คุณกำลังแก้ไข',
  ),
  busy: error(
    409,
    'Another change to this record is still being saved. Try again shortly.',
    'กำลังบันทึกการเปลี่ยนแปลงอื่นของรายการนี้อยู่ กรุณาลองใหม่ในอีกสักครู่',
  ),
  'key-reused': error(
    409,
    'This form was already sent, with other values. Check the list.',
    'แบบฟอร์มนี้ถูกส่งไปแล้วด้วยข้อมูลอื่น กรุณาตรวจสอบในรายการ',
  ),
  'job-finished': error(409, 'This job has already ended.', 'งานนี้สิ้นสุดไปแล้ว'),
  'too-large': error(413, 'This is larger than the limit of {{limit}} MB.', 'ขนาดเกินขีดจำกัด {{limit}} MB'),
  'not-json': error(415, 'Send the body as application/json.', 'กรุณาส่งข้อมูลเป็น application/json'),
  'not-an-image': error(
    415,
    'This is not a readable JPEG, PNG or WebP image.',
    'ไฟล์นี้ไม่ใช่รูปภาพ JPEG, PNG หรือ WebP ที่อ่านได้',
  ),
  'too-many-pixels': error(
    413,
    'The image has more than {{limit}} million pixels.',
    'รูปภาพมีขนาดเกิน {{limit}} ล้านพิกเซล',
  ),
  locked: error(
    429,
    'Too many failed attempts. Try again in {{minutes}} min.',
    'ลองผิดหลายครั้งเกินไป กรุณาลองใหม่ในอีก {{minutes}} นาที',
  ),
  'too-many-requests': error(
    429,
    'Too many requests. Try again in a minute.',
    'มีคำขอมากเกินไป กรุณาลองใหม่ในอีกหนึ่งนาที',
  ),
  'too-many-jobs': error(
    429,
    'You have {{limit}} jobs waiting. Let some finish first.',
    'คุณมีงานรออยู่ {{limit}} งาน กรุณารอให้เสร็จก่อน',
  ),
  internal: error(500, 'An error occurred', 'เกิดข้อผิดพลาด'),
  'job-crashed': error(500, 'The job was interrupted too many times.', 'งานนี้ถูกขัดจังหวะหลายครั้งเกินไป'),
  'upstream-refused': error(422, 'The {{service}} service refused this.', 'บริการ{{service}}ปฏิเสธรายการนี้'),
  'upstream-unauthorized': error(
    502,
    'The {{service}} service does not accept Talad’s credentials.',
    'บริการ{{service}}ไม่ยอมรับข้อมูลยืนยันตัวตนของ Talad',
  ),
  'upstream-malformed': error(
    502,
    'The {{service}} service sent a reply that Talad cannot read.',
    'บริการ{{service}}ตอบกลับในรูปแบบที่ Talad อ่านไม่ได้',
  ),
  'upload-failed': error(
    502,
    'The {{service}} service returned no address for the image.',
    'บริการ{{service}}ไม่ได้ส่งที่อยู่ของรูปกลับมา',
  ),
  'incomplete-list': error(
    502,
    'The list reported {{expected}} rows but gave {{found}}, twice. Try again when it is changing less.',
    'รายการแจ้งว่ามี {{expected}} แถว แต่อ่านได้ {{found}} แถวทั้งสองครั้ง กรุณาลองใหม่เมื่อข้อมูลนิ่งขึ้น',
  ),
  'upstream-down': error(503, 'The {{service}} service is not answering.', 'บริการ{{service}}ไม่ตอบสนอง'),
  'database-down': error(
    503,
    'Talad’s database is not answering. If you were saving something, check it before you try again.',
    'ฐานข้อมูลของ Talad ไม่ตอบสนอง หากกำลังบันทึกข้อมูล กรุณาตรวจสอบก่อนลองใหม่',
  ),
  'not-ready': error(
    503,
    'Talad cannot be reached. Check your connection and try again.',
    'ไม่สามารถเชื่อมต่อกับ Talad ได้ กรุณาตรวจสอบการเชื่อมต่อแล้วลองใหม่',
  ),
  'outcome-unknown': error(
    504,
    'The {{service}} service did not confirm this, so it may or may not be saved. Check before you try again.',
    'บริการ{{service}}ไม่ได้ยืนยันผล รายการอาจถูกบันทึกแล้วหรือยังก็ได้ กรุณาตรวจสอบก่อนลองใหม่',
  ),
};
export type ErrorCode = keyof typeof errors;

export const services = {
  'back-office': both('back-office', 'ระบบหลังบ้าน'),
  product: both('product', 'สินค้า'),
  supplier: both('supplier', 'ซัพพลายเออร์'),
  'supplier-user': both('supplier user', 'ผู้ใช้ซัพพลายเออร์'),
  'supplier-inventory': both('inventory', 'คลังสินค้า'),
  grocery: both('grocery', 'ร้านค้า'),
  'grocery-user': both('grocery user', 'ผู้ใช้ร้านค้า'),
  'master-data': both('master data', 'ข้อมูลหลัก'),
  email: both('e-mail', 'อีเมล'),
  order: both('order', 'คำสั่งซื้อ'),
  finance: both('finance', 'การเงิน'),
  package: both('package', 'แพ็กเกจ'),
  promotion: both('promotion', 'โปรโมชัน'),
  notification: both('notification', 'การแจ้งเตือน'),
  'notification-supplier': both('supplier notification', 'การแจ้งเตือนซัพพลายเออร์'),
};
export type Service = keyof typeof services;

export interface Conflict {
  field: string;
  theirs: unknown;
  yours: unknown;
}

/** What an error says beyond its code. */
export interface Failure {
  code: ErrorCode;
  /** Upstream's own message, or the field of its reply that did not fit. Always shown as text. */
  detail?: string;
  service?: Service;
  values?: Record<string, string | number>;
  fields?: FieldError[];
  conflicts?: Conflict[];
}

/** The body of every error reply (RFC 9457). */
export interface ProblemBody extends Failure {
  type: string;
  title: string;
  titleTh: string;
  status: number;
  requestId: string;
}

export function describeFailure({ code, service, values }: Failure, language: Language): string {
  return fill(errors[code][language], { ...values, service: service && services[service][language] });
}

/** A failure with a name that users can be told. Anything else thrown is an internal error. */
export class Problem extends Error {
  readonly failure: Failure;

  constructor(
    readonly code: ErrorCode,
    particulars: Omit<Failure, 'code'> = {},
    options?: ErrorOptions,
  ) {
    super(describeFailure({ code, ...particulars }, 'en'), options);
    this.failure = { ...particulars, code };
  }

  static field(field: string, code: FieldError['code']): Problem {
    return new Problem('invalid-input', { fields: [{ field, code }] });
  }
}

export function isProblem(error: unknown, ...codes: ErrorCode[]): error is Problem {
  return error instanceof Problem && codes.includes(error.code);
}

export function failureOf(error: unknown): Failure {
  return error instanceof Problem ? error.failure : { code: 'internal' };
}
