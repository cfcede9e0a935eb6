import { defineText } from '@/kit/text';

export const text = defineText('businesses', {
  supplier: ['Supplier', 'ซัพพลายเออร์'],
  grocery: ['Grocery', 'ร้านค้าปลีก'],
  search: ['Search by name', 'ค้นหาจากชื่อ'],
  choose: ['Choose…', 'เลือก…'],
  remove: ['Remove {{name}}', 'นำ {{name}} ออก'],
  more: ['Show more ({{count, number}} left)', 'แสดงเพิ่ม (เหลืออีก {{count, number}})'],
  overview: ['Overview', 'ภาพรวม'],
  users: ['Users', 'ผู้ใช้'],
  business: ['Business', 'ข้อมูลกิจการ'],
  businessType: ['Business type', 'ประเภทธุรกิจ'],
  phone: ['Phone', 'โทรศัพท์'],
  email: ['E-mail', 'อีเมล'],
});
