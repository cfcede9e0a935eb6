import { defineText } from '@/kit/text';

export const text = defineText('auth', {
  signIn: ['Sign in', 'เข้าสู่ระบบ'],
  username: ['Username', 'ชื่อผู้ใช้'],
  password: ['Password', 'รหัสผ่าน'],
  forgot: [
    'Forgot your password or lost your phone? Ask an admin.',
    'ลืมรหัสผ่านหรือทำโทรศัพท์หาย โปรดติดต่อผู้ดูแลระบบ',
  ],
  twoFactor: ['Two-factor sign-in', 'ยืนยันตัวตนสองขั้นตอน'],
  enrol: ['Set up two-factor sign-in', 'ตั้งค่าการยืนยันสองขั้นตอน'],
  scan: [
    'Scan this with an authenticator app, then type the code that it shows.',
    'สแกนด้วยแอปยืนยันตัวตน จากนั้นใส่รหัสที่แอปแสดง',
  ],
  qrCode: ['QR code for your authenticator app', 'คิวอาร์โค้ดสำหรับแอปยืนยันตัวตน'],
  typeKey: ['Or type this key into the app:', 'หรือพิมพ์คีย์นี้ในแอป:'],
  code: ['Code', 'รหัสยืนยัน'],
  codeHint: [
    'The six digits from your authenticator app, or a recovery code.',
    'รหัส 6 หลักจากแอปยืนยันตัวตน หรือรหัสกู้คืน',
  ],
  verify: ['Verify', 'ยืนยัน'],
  otherAccount: ['Use another account', 'ใช้บัญชีอื่น'],
  recovery: ['Save your recovery codes', 'เก็บรหัสกู้คืนของคุณ'],
  recoveryHint: [
    'Each one signs you in once if you lose your phone. They will not be shown again.',
    'แต่ละรหัสใช้เข้าสู่ระบบได้หนึ่งครั้งหากโทรศัพท์หาย และจะไม่แสดงอีก',
  ],
  saved: ['I have saved them', 'ฉันเก็บรหัสไว้แล้ว'],
  welcome: ['Choose your password', 'ตั้งรหัสผ่านของคุณ'],
  continue: ['Continue', 'ดำเนินการต่อ'],
  oldPassword: ['Current password', 'รหัสผ่านปัจจุบัน'],
  newPassword: ['New password', 'รหัสผ่านใหม่'],
  retypedPassword: ['Retype the new password', 'กรอกรหัสผ่านใหม่อีกครั้ง'],
  passwordHint: [
    '{{min}} to {{max}} characters. A few unrelated words work well.',
    '{{min}} ถึง {{max}} ตัวอักษร แนะนำให้ใช้คำหลายคำที่ไม่เกี่ยวข้องกัน',
  ],
  endsOthers: ['Changing it signs you out on every other device.', 'เมื่อเปลี่ยนแล้ว อุปกรณ์อื่นทั้งหมดจะออกจากระบบ'],
  changed: ['Password changed', 'เปลี่ยนรหัสผ่านสำเร็จ'],
  changeFailed: ['Failed to change the password', 'เปลี่ยนรหัสผ่านไม่สำเร็จ'],
});
