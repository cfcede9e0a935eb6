import { defineText } from '@/kit/text';

export const text = defineText('groceries', {
  title: ['Password reset', 'ตั้งรหัสผ่านใหม่'],
  chooseShop: ['Choose a grocery to see its users', 'เลือกร้านค้าเพื่อดูผู้ใช้ของร้าน'],
  reset: ['Reset password', 'ตั้งรหัสผ่านใหม่'],
  resetFor: ['Reset the password of {{name}}', 'ตั้งรหัสผ่านใหม่ให้ {{name}}'],
  whatHappens: [
    'The marketplace sends the user a link to choose a new password. Staff never see it.',
    'ระบบจะส่งลิงก์ให้ผู้ใช้ตั้งรหัสผ่านใหม่ด้วยตนเอง พนักงานจะไม่เห็นรหัสผ่าน',
  ],
  started: ['Password reset started', 'เริ่มการตั้งรหัสผ่านใหม่แล้ว'],
  failed: ['Failed to start the password reset', 'เริ่มการตั้งรหัสผ่านใหม่ไม่สำเร็จ'],
});
