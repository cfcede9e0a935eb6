import { defineText } from '@/kit/text';

export const text = defineText('account', {
  title: ['Your account', 'บัญชีของคุณ'],
  factor: ['Two-factor sign-in', 'การยืนยันสองขั้นตอน'],
  factorOn: [
    'Signing in needs a code from your authenticator app.',
    'การเข้าสู่ระบบต้องใช้รหัสจากแอปยืนยันตัวตนของคุณ',
  ],
  factorOff: ['You sign in with a password alone.', 'คุณเข้าสู่ระบบด้วยรหัสผ่านอย่างเดียว'],
  setUp: ['Set up', 'ตั้งค่า'],
  move: ['Move to a new phone', 'ย้ายไปโทรศัพท์เครื่องใหม่'],
  passwordFirst: ['First, confirm your password.', 'กรุณายืนยันรหัสผ่านก่อน'],
  endsOthers: ['Your other devices will be signed out.', 'อุปกรณ์อื่นของคุณจะออกจากระบบ'],
  codesLeft: [
    'You have {{count}} unused recovery codes.',
    'คุณมีรหัสกู้คืนที่ยังไม่ได้ใช้ {{count}} รหัส',
    'You have {{count}} unused recovery code.',
  ],
  newCodes: ['New recovery codes', 'สร้างรหัสกู้คืนชุดใหม่'],
  newCodesWarning: ['The ones that you have now will stop working.', 'รหัสกู้คืนชุดเดิมจะใช้ไม่ได้อีก'],
  newCodesFailed: ['Failed to make recovery codes', 'สร้างรหัสกู้คืนไม่สำเร็จ'],
  sessions: ['Where this account is signed in', 'อุปกรณ์ที่เข้าสู่ระบบอยู่'],
  nowhere: ['Nowhere at the moment.', 'ไม่มีในขณะนี้'],
  unknownDevice: ['Unknown device', 'อุปกรณ์ที่ไม่รู้จัก'],
  thisOne: ['This device', 'อุปกรณ์นี้'],
  times: ['Since {{since}} · last active {{active}}', 'ตั้งแต่ {{since}} · ใช้งานล่าสุด {{active}}'],
  end: ['Sign out', 'ให้ออกจากระบบ'],
  endAll: ['Sign out everywhere', 'ให้ออกจากระบบทุกอุปกรณ์'],
  endOthers: ['Sign out everywhere else', 'ออกจากระบบในอุปกรณ์อื่นทั้งหมด'],
  endWarning: ['Anything unsaved there will be lost.', 'งานที่ยังไม่ได้บันทึกในอุปกรณ์นั้นจะหายไป'],
  ended: ['Signed out', 'ออกจากระบบแล้ว'],
  endFailed: ['Failed to sign out', 'ออกจากระบบไม่สำเร็จ'],
});
