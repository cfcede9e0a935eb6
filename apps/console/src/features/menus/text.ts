import { defineText } from '@/kit/text';

export const text = defineText('menus', {
  everyone: ['Everyone', 'ทุกคน'],
  allWhoCan: ['All who can open it', 'ทุกคนที่เปิดได้'],
  rolesHint: [
    'With none ticked, it shows to all who can open it. Menus grant nothing: access comes from roles.',
    'หากไม่เลือกเลย จะแสดงแก่ทุกคนที่เปิดหน้านี้ได้ เมนูไม่ได้ให้สิทธิ์ สิทธิ์มาจากบทบาท',
  ],
  cannotOpen: ['{{name}} (cannot open it)', '{{name}} (เปิดไม่ได้)'],
  preview: ['Preview as a role', 'ดูเมนูในมุมมองของบทบาท'],
  role: ['Role', 'บทบาท'],
  saved: ['Success : Update status', 'บันทึกเมนูสำเร็จ'],
  failed: ['Error : Update status', 'บันทึกเมนูไม่สำเร็จ'],
});
