import { defineText } from '@/kit/text';

export const text = defineText('packages', {
  add: ['Add package', 'เพิ่มแพ็กเกจ'],
  added: ['Package added successfully', 'เพิ่มแพ็กเกจสำเร็จ'],
  addFailed: ['Failed to add package', 'เพิ่มแพ็กเกจไม่สำเร็จ'],
  detail: ['Package', 'แพ็กเกจ'],
  search: ['Search by name', 'ค้นหาจากชื่อ'],
  searchHolders: ['Search its suppliers', 'ค้นหาซัพพลายเออร์'],
  noHolders: ['No supplier has this package.', 'ยังไม่มีซัพพลายเออร์ที่มีแพ็กเกจนี้'],
  price: ['Price in baht', 'ราคา (บาท)'],
});
