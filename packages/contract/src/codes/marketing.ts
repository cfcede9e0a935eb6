import { both } from '../core/bilingual';
import { error, ordinary, sensitive } from './declare';

export const title = both('Marketing and help', 'การตลาดและความช่วยเหลือ');

export const permissions = {
  'coupons.read': ordinary('See coupons and promotions', 'ดูคูปองและโปรโมชัน', ['marketing']),
  'coupons.write': ordinary('Add coupons', 'เพิ่มคูปอง', ['marketing']),
  'coupons.assign': sensitive('Give coupons to shops', 'แจกคูปองให้ร้านค้า', ['marketing']),
  'promotions.delete': ordinary('Delete suppliers’ promotions', 'ลบโปรโมชันของซัพพลายเออร์', ['marketing']),
  'packages.read': ordinary('See packages', 'ดูแพ็กเกจ', ['marketing']),
  'packages.write': ordinary('Add packages', 'เพิ่มแพ็กเกจ', ['marketing']),
  'adverts.read': ordinary('See advertising, and make QR codes', 'ดูข้อมูลโฆษณาและสร้างคิวอาร์โค้ด', ['marketing']),
  'adverts.write': ordinary('Add campaigns', 'เพิ่มแคมเปญ', ['marketing']),
  'notices.read': ordinary('See update notices', 'ดูประกาศอัปเดตระบบ', ['marketing']),
  'help.write': ordinary('Write and publish help', 'เขียนและเผยแพร่บทความช่วยเหลือ', ['marketing']),
};

export const errors = {
  'coupon-ended': error(409, 'This coupon has ended.', 'คูปองนี้หมดอายุแล้ว'),
  'coupon-terms-unknown': error(
    409,
    'The promotion service did not give this coupon’s amount and limits, so its cost cannot be confirmed.',
    'บริการโปรโมชันไม่ได้ส่งมูลค่าและจำนวนสิทธิ์ของคูปองนี้มา จึงยืนยันค่าใช้จ่ายไม่ได้',
  ),
  'coupon-already-given': error(
    409,
    'Every one of these shops has this coupon already, or may have it.',
    'ร้านค้าเหล่านี้ได้รับหรืออาจได้รับคูปองนี้ครบทุกร้านแล้ว',
  ),
  'coupon-cost-changed': error(
    409,
    'The number of shops or the cost has changed since you saw it. Nothing was assigned; review it again.',
    'จำนวนร้านค้าหรือค่าใช้จ่ายเปลี่ยนไปจากที่คุณเห็น ยังไม่มีการแจกคูปอง กรุณาตรวจสอบอีกครั้ง',
  ),
  'coupon-partly-given': error(
    502,
    'Only {{given}} of {{total}} shops are confirmed. The coupon’s page shows what became of the rest.',
    'ยืนยันแล้ว {{given}} จาก {{total}} ร้าน ดูสถานะของร้านที่เหลือได้ที่หน้าคูปอง',
  ),
  'visits-loading': error(
    409,
    'Talad is still reading the advertise log: {{copied}} of {{total}} visits so far.',
    'Talad กำลังอ่านบันทึกโฆษณา อ่านแล้ว {{copied}} จาก {{total}} รายการ',
  ),
  'help-not-empty': error(409, 'Move or delete what is under it first.', 'กรุณาย้ายหรือลบรายการที่อยู่ข้างในก่อน'),
};

export const fieldErrors = {
  'already-over': both('This day has passed.', 'วันที่นี้ผ่านไปแล้ว'),
  'too-far-ahead': both('This is more than five years away. Check the year.', 'วันที่นี้ไกลเกินห้าปี กรุณาตรวจสอบปี'),
  'over-two-years': both('Choose a period of at most two years.', 'กรุณาเลือกช่วงเวลาไม่เกินสองปี'),
  'over-coupon-limit': both('This is more than the total uses.', 'ต้องไม่เกินจำนวนสิทธิ์ทั้งหมด'),
  'needed-to-publish': both('Write this before publishing.', 'กรุณาเขียนส่วนนี้ก่อนเผยแพร่'),
  'unsafe-link': both(
    'A link must start with https://, http://, mailto:, tel: or /.',
    'ลิงก์ต้องขึ้นต้นด้วย https://, http://, mailto:, tel: หรือ /',
  ),
  'too-intricate': both(
    'The formatting is nested too deeply, or has more than 2,000 of the marks * _ [. Simplify or split the article.',
    'การจัดรูปแบบซ้อนกันลึกเกินไป หรือมีเครื่องหมาย * _ [ เกิน 2,000 ตัว กรุณาลดการจัดรูปแบบหรือแบ่งบทความ',
  ),
};

export const lookups = [] as const;
