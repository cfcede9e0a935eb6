import { both } from '../core/bilingual';
import { error, ordinary, sensitive } from './declare';

export const title = both('Orders and finance', 'คำสั่งซื้อและการเงิน');

export const permissions = {
  'orders.read': ordinary('See orders and their payments', 'ดูคำสั่งซื้อและการชำระเงิน', [
    'finance',
    'approver',
    'support',
  ]),
  'transactions.read': sensitive(
    'See transactions, with personal data masked',
    'ดูธุรกรรม โดยปิดบังข้อมูลส่วนบุคคล',
    ['finance', 'approver'],
  ),
  'transactions.reveal': sensitive(
    'Reveal a transaction’s personal data and bank account',
    'เปิดดูข้อมูลส่วนบุคคลและบัญชีธนาคารในธุรกรรม',
    [],
  ),
  'transactions.withdraw': sensitive(
    'Withdraw one transaction, outside any batch',
    'ถอนเงินทีละรายการนอกรอบจ่าย',
    [],
  ),
  'payouts.read': sensitive('See pay-out batches and exceptions', 'ดูรอบจ่ายและรายการยกเว้น', [
    'finance',
    'approver',
  ]),
  'payouts.prepare': sensitive('Prepare, hold and settle pay-outs', 'เตรียม ระงับ และปิดรอบจ่าย', ['finance']),
  'payouts.approve': sensitive('Approve pay-outs that someone else prepared', 'อนุมัติรอบจ่ายที่ผู้อื่นเตรียม', [
    'approver',
  ]),
  'payouts.download': sensitive('Download bank files', 'ดาวน์โหลดไฟล์ธนาคาร', ['finance']),
  'schedules.manage': ordinary('Schedule exports and pay-out preparation', 'ตั้งเวลาส่งออกและเตรียมรอบจ่าย', [
    'finance',
  ]),
};

export const errors = {
  'payouts-off': error(
    409,
    'Pay-out batches are off until the operator has confirmed the status codes, the payable amount and the account to pay from.',
    'รอบจ่ายปิดอยู่ จนกว่าผู้ดูแลระบบจะยืนยันรหัสสถานะ ยอดที่ต้องจ่าย และบัญชีที่ใช้จ่าย',
  ),
  'payouts-frozen': error(
    409,
    'Pay-outs are frozen, as this database was restored or moved. Reconcile them, and have an approver lift the freeze.',
    'การจ่ายเงินถูกระงับเพราะฐานข้อมูลถูกกู้คืนหรือย้ายมา กรุณากระทบยอด แล้วให้ผู้อนุมัติยกเลิกการระงับ',
  ),
  'job-restored': error(
    409,
    'The database was restored, and this job may have gone further than it shows. Check what it did before you try it again.',
    'ฐานข้อมูลถูกกู้คืน งานนี้อาจทำไปมากกว่าที่แสดง กรุณาตรวจสอบผลก่อนลองอีกครั้ง',
  ),
  'not-reconciled': error(
    409,
    'Only a freeze that was reconciled in the last day can be lifted.',
    'ยกเลิกการระงับได้เฉพาะเมื่อกระทบยอดแล้วภายในหนึ่งวัน',
  ),
  'own-request': error(
    403,
    'You prepared this, so someone else must approve it.',
    'คุณเป็นผู้เตรียมรายการนี้ จึงต้องให้ผู้อื่นอนุมัติ',
  ),
  'batch-edited': error(
    409,
    'This batch changed after you opened it. Read it again.',
    'รอบจ่ายนี้ถูกแก้ไขหลังจากที่คุณเปิดดู กรุณาตรวจสอบอีกครั้ง',
  ),
  'wrong-step': error(
    409,
    'This can no longer be done, as it has moved to another step.',
    'ทำรายการนี้ไม่ได้แล้ว เพราะเปลี่ยนไปอยู่ขั้นตอนอื่น',
  ),
  'transaction-claimed': error(
    409,
    'Pay-out batch {{batch}} has claimed this transaction.',
    'ธุรกรรมนี้อยู่ในรอบจ่าย {{batch}} แล้ว',
  ),
  'bank-file-lost': error(
    502,
    'The export was interrupted before a file was stored.',
    'การส่งออกถูกขัดจังหวะก่อนที่จะเก็บไฟล์ได้',
  ),
  'effective-day-passed': error(
    409,
    'Its effective date passed before the file was made. Make the file with a new date.',
    'เลยวันที่มีผลก่อนที่จะสร้างไฟล์ กรุณาสร้างไฟล์ใหม่โดยเลือกวันที่ใหม่',
  ),
  'bank-file-unreadable': error(502, 'The file does not fit the bank’s layout.', 'ไฟล์ไม่ตรงตามรูปแบบของธนาคาร'),
  'bank-file-differs': error(
    502,
    'The file differs from the batch in {{what}}: {{found}} instead of {{expected}}.',
    'ไฟล์ต่างจากรอบจ่ายที่ {{what}}: พบ {{found}} แต่ควรเป็น {{expected}}',
  ),
  'owner-lost-access': error(
    403,
    'Its owner no longer has the access that it needs.',
    'เจ้าของกำหนดการไม่มีสิทธิ์ที่ต้องใช้แล้ว',
  ),
  'view-gone': error(
    409,
    'Its saved view was deleted, is no longer shared, or no longer fits its list.',
    'มุมมองที่บันทึกไว้ถูกลบ เลิกแชร์ หรือใช้กับรายการนั้นไม่ได้แล้ว',
  ),
  'too-many-saved': error(
    409,
    'You have {{limit}} of these already. Delete some first.',
    'คุณมีครบ {{limit}} รายการแล้ว กรุณาลบบางรายการก่อน',
  ),
};

export const fieldErrors = {
  'not-a-time': both('Type a time such as 07:30.', 'กรอกเวลา เช่น 07:30'),
  'effective-day': both('Choose today or one of the next 30 days.', 'เลือกวันนี้หรือภายใน 30 วันข้างหน้า'),
  'no-period': both('This view’s list has no date range.', 'รายการของมุมมองนี้ไม่มีช่วงวันที่'),
  'personal-list': both(
    'This list differs for each person, so its files cannot be shared.',
    'รายการนี้แตกต่างกันในแต่ละคน จึงแชร์ไฟล์ไม่ได้',
  ),
};

export const lookups = ['transaction-statuses'] as const;
