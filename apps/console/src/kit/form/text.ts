import { defineText } from '../text';

export const text = defineText('form', {
  optional: ['optional', 'ไม่บังคับ'],
  unsavedTitle: ['Leave without saving?', 'ออกโดยไม่บันทึกหรือไม่'],
  unsaved: ['What you changed on this page will be lost.', 'สิ่งที่แก้ไขในหน้านี้จะหายไป'],
  leave: ['Leave', 'ออกจากหน้านี้'],
  stay: ['Keep editing', 'แก้ไขต่อ'],
  conflictAdvice: ['Save again to keep your version.', 'บันทึกอีกครั้งเพื่อใช้ข้อมูลของคุณ'],
  theirs: ['Theirs', 'ของผู้อื่น'],
  yours: ['Yours', 'ของคุณ'],
  useTheirs: ['Use theirs', 'ใช้ของผู้อื่น'],
  showPassword: ['Show the password', 'แสดงรหัสผ่าน'],
  chooseImage: ['Choose an image', 'เลือกรูปภาพ'],
  removeImage: ['Remove', 'นำออก'],
  imageHint: [
    'Or drop or paste one here. JPEG, PNG or WebP, up to {{limit}} MB.',
    'หรือลากหรือวางรูปที่นี่ รองรับ JPEG, PNG หรือ WebP ไม่เกิน {{limit}} MB',
  ],
  uploadFailed: ['Fail : Upload failed', 'ล้มเหลว : อัปโหลดไม่สำเร็จ'],
  uploadError: ['Error : Upload image', 'ข้อผิดพลาด : อัปโหลดรูปภาพ'],
});
