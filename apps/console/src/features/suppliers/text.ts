import { defineText } from '@/kit/text';

export const text = defineText('suppliers', {
  detail: ['Supplier', 'ซัพพลายเออร์'],
  search: ['Search by name', 'ค้นหาจากชื่อ'],
  business: ['Business', 'ข้อมูลกิจการ'],
  businessType: ['Business type', 'ประเภทธุรกิจ'],
  phone: ['Phone', 'โทรศัพท์'],
  email: ['E-mail', 'อีเมล'],
});
