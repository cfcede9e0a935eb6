import { both } from './core/bilingual';

export const bankLayouts = {
  DCT: both('KBank accounts', 'บัญชีกสิกรไทย'),
  MCL: both('Other banks', 'ต่างธนาคาร'),
};

export const batchStates = {
  awaiting: both('Awaiting approval', 'รออนุมัติ'),
  approved: both('Approved', 'อนุมัติแล้ว'),
  marking: both('Marking', 'กำลังบันทึกการถอน'),
  exporting: both('Making the file', 'กำลังสร้างไฟล์'),
  blocked: both('File not released', 'ไฟล์ไม่ผ่านการตรวจ'),
  released: both('File released', 'ออกไฟล์แล้ว'),
  settled: both('Settled', 'ปิดรอบแล้ว'),
  cancelled: both('Cancelled', 'ยกเลิกแล้ว'),
};
export type BatchState = keyof typeof batchStates;

/** Who must act next. */
export const batchSteps = {
  approve: both('Approver: approve', 'ผู้อนุมัติ: อนุมัติ'),
  working: both('Talad is working', 'Talad กำลังดำเนินการ'),
  unknown: both('Finance: settle unknown items', 'การเงิน: จัดการรายการที่ไม่ทราบผล'),
  resume: both('Approver: resume', 'ผู้อนุมัติ: ดำเนินการต่อ'),
  export: both('Approver: make the file again', 'ผู้อนุมัติ: สร้างไฟล์ใหม่'),
  collect: both('Finance: download the file', 'การเงิน: ดาวน์โหลดไฟล์'),
  settle: both('Finance: record the bank’s result', 'การเงิน: บันทึกผลจากธนาคาร'),
};
export type BatchStep = keyof typeof batchSteps;

export const itemStates = {
  listed: both('Listed', 'อยู่ในรอบจ่าย'),
  sending: both('Sending', 'กำลังส่ง'),
  unknown: both('Unknown', 'ไม่ทราบผล'),
  marked: both('Marked', 'บันทึกการถอนแล้ว'),
  paid: both('Paid', 'จ่ายแล้ว'),
  exception: both('Exception', 'รายการยกเว้น'),
  'paid-elsewhere': both('Paid another way', 'จ่ายด้วยวิธีอื่น'),
  withdrawn: both('Withdrawn singly', 'ถอนทีละรายการ'),
  released: both('Taken out', 'นำออกแล้ว'),
};
export type ItemState = keyof typeof itemStates;

export const exceptionReasons = {
  wallet: both('TrueMoney wallet', 'ทรูมันนี่ วอลเล็ท'),
  'retired-bank': both('TBANK no longer clears', 'ธนาคารธนชาตไม่รับโอนแล้ว'),
  'no-account': both('No bank account', 'ไม่มีบัญชีธนาคาร'),
  'bad-account': both('Malformed or unreadable account', 'บัญชีไม่ถูกต้องหรืออ่านไม่ได้'),
  'not-positive': both('Amount is zero or less', 'ยอดเป็นศูนย์หรือติดลบ'),
  'over-limit': both('Over 2,000,000 to another bank', 'เกิน 2,000,000 บาทต่างธนาคาร'),
  'supplier-held': both('Supplier on hold', 'ซัพพลายเออร์ถูกระงับ'),
  'next-batch': both('Waits for the next batch', 'รอรอบจ่ายถัดไป'),
  held: both('Held by finance', 'การเงินระงับไว้'),
  changed: both('Changed after it was listed', 'ข้อมูลเปลี่ยนหลังเตรียมรอบจ่าย'),
  refused: both('Upstream refused to mark it', 'ระบบต้นทางปฏิเสธการถอน'),
  rejected: both('Rejected by the bank', 'ธนาคารปฏิเสธ'),
  unknown: both('Marking was never confirmed', 'ไม่ได้รับการยืนยันการถอน'),
  restored: both('May have been paid before a restore', 'อาจจ่ายไปแล้วก่อนการกู้คืนข้อมูล'),
  'single-withdrawal': both('Single withdrawal not confirmed', 'ไม่ได้รับการยืนยันการถอนทีละรายการ'),
};
export type ExceptionReason = keyof typeof exceptionReasons;

/** Finance may lift these alone. */
export const liftableReasons: ExceptionReason[] = ['held', 'changed', 'refused'];
/** These become payable again only with a second person's approval. */
export const guardedReasons: ExceptionReason[] = ['rejected', 'unknown', 'restored', 'single-withdrawal'];
/** Each preparation looks at these afresh. */
export const reviewedReasons = (Object.keys(exceptionReasons) as ExceptionReason[]).filter(
  (reason) => !liftableReasons.includes(reason) && !guardedReasons.includes(reason),
);

export const resolutions = {
  'paid-elsewhere': both('Paid another way', 'จ่ายด้วยวิธีอื่นแล้ว'),
  'pay-again': both('Make payable again', 'นำกลับมาจ่ายใหม่'),
};

export const accountChanges = {
  changed: both('Account changed', 'บัญชีเปลี่ยน'),
  first: both('First pay-out', 'จ่ายครั้งแรก'),
  same: both('Same as last time', 'บัญชีเดิม'),
};

export const findingKinds = {
  'payable-again': both('Paid, but payable again', 'จ่ายแล้ว แต่กลับมารอจ่ายอีก'),
  unclaimed: both('Marked upstream, but not by us', 'ต้นทางบันทึกว่าถอนแล้ว แต่ไม่ได้ทำผ่าน Talad'),
  unbatched: both('Payable, but in no batch', 'รอจ่าย แต่ไม่อยู่ในรอบจ่าย'),
};
export type FindingKind = keyof typeof findingKinds;
