import { defineText } from '@/kit/text';

export const text = defineText('brands', {
  add: ['Add brand', 'เพิ่มแบรนด์'],
  edit: ['Edit brand', 'แก้ไขแบรนด์'],
  search: ['Search by name', 'ค้นหาจากชื่อ'],
  name: ['Name', 'ชื่อแบรนด์'],
  image: ['Image', 'รูปภาพ'],
  duplicate: ['There is already a brand named “{{name}}”.', 'มีแบรนด์ชื่อ “{{name}}” อยู่แล้ว'],
  deleteWarning: [
    'The brand will be removed from the marketplace. This cannot be undone.',
    'แบรนด์นี้จะถูกนำออกจากตลาด และไม่สามารถย้อนกลับได้',
  ],
  added: ['Brand added successfully', 'เพิ่มแบรนด์สำเร็จ'],
  edited: ['Brand edit successfully', 'แก้ไขแบรนด์สำเร็จ'],
  deleted: ['Brand delete successfully', 'ลบแบรนด์สำเร็จ'],
  addFailed: ['Failed to add brand', 'เพิ่มแบรนด์ไม่สำเร็จ'],
  editFailed: ['Failed to put Brand', 'แก้ไขแบรนด์ไม่สำเร็จ'],
  deleteFailed: ['Fail delete brand', 'ลบแบรนด์ไม่สำเร็จ'],
});
