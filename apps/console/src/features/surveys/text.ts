import { defineText } from '@/kit/text';

export const text = defineText('surveys', {
  add: ['Add survey', 'เพิ่มแบบสำรวจ'],
  edit: ['Edit survey', 'แก้ไขแบบสำรวจ'],
  search: ['Search by store name', 'ค้นหาจากชื่อร้าน'],
  deleteWarning: [
    'The survey will be removed. This cannot be undone.',
    'แบบสำรวจนี้จะถูกลบ และไม่สามารถย้อนกลับได้',
  ],
  added: ['Survey added successfully', 'เพิ่มแบบสำรวจสำเร็จ'],
  edited: ['Survey saved successfully', 'บันทึกแบบสำรวจสำเร็จ'],
  deleted: ['Survey deleted successfully', 'ลบแบบสำรวจสำเร็จ'],
  saveFailed: ['Failed to save the survey', 'บันทึกแบบสำรวจไม่สำเร็จ'],
  deleteFailed: ['Failed to delete the survey', 'ลบแบบสำรวจไม่สำเร็จ'],
  restored: ['This is the survey that you had begun on this device.', 'นี่คือแบบสำรวจที่คุณกรอกค้างไว้ในอุปกรณ์นี้'],
  startAgain: ['Start again', 'เริ่มใหม่'],
  takePhoto: ['Take or choose a photo', 'ถ่ายหรือเลือกรูป'],
  removePhoto: ['Remove', 'นำออก'],
  sendPhoto: ['Send the photo', 'ส่งรูป'],
});
