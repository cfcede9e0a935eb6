import { defineText } from '@/kit/text';

export const text = defineText('roles', {
  add: ['Create a role', 'สร้างบทบาท'],
  edit: ['Edit the role', 'แก้ไขบทบาท'],
  details: ['Permissions', 'สิทธิ์'],
  permission: ['Permission', 'สิทธิ์'],
  copyNamed: ['Copy {{name}}', 'คัดลอก {{name}}'],
  copyOf: ['{{name}} (copy)', '{{name}} (สำเนา)'],
  people: ['{{count, number}} people', '{{count, number}} คน', '{{count, number}} person'],
  held: ['Yes', 'มี'],
  notHeld: ['No', 'ไม่มี'],
  sensitive: ['Sensitive', 'สิทธิ์สำคัญ'],
  signIn: ['Signing in', 'การเข้าสู่ระบบ'],
  passwordOnly: ['A password alone is enough', 'ใช้รหัสผ่านอย่างเดียวได้'],
  passwordOnlyHint: [
    'Only for a role with no sensitive permission. Someone who also holds another kind of role still needs a code.',
    'ใช้ได้เฉพาะบทบาทที่ไม่มีสิทธิ์สำคัญ ผู้ที่มีบทบาทแบบอื่นด้วยยังต้องใช้รหัสยืนยัน',
  ],
  onlyOwn: ['You can grant only the permissions that you hold.', 'คุณให้ได้เฉพาะสิทธิ์ที่ตนเองมี'],
  notEditable: [
    'You cannot change the admin role, your own roles, or a role with a permission that you do not hold.',
    'คุณแก้ไขบทบาทผู้ดูแลระบบ บทบาทของตนเอง หรือบทบาทที่มีสิทธิ์ที่คุณไม่มีไม่ได้',
  ],
  deleteWarning: [
    'It will also be taken off the menu entries that name it.',
    'บทบาทนี้จะถูกนำออกจากเมนูที่ระบุไว้ด้วย',
  ],
  added: ['Role created', 'สร้างบทบาทสำเร็จ'],
  addFailed: ['Failed to create the role', 'สร้างบทบาทไม่สำเร็จ'],
  saved: ['Role saved', 'บันทึกบทบาทสำเร็จ'],
  saveFailed: ['Failed to save the role', 'บันทึกบทบาทไม่สำเร็จ'],
  deleted: ['Role deleted', 'ลบบทบาทสำเร็จ'],
  deleteFailed: ['Failed to delete the role', 'ลบบทบาทไม่สำเร็จ'],
});
