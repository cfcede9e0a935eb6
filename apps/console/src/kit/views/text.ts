import { defineText } from '../text';

export const text = defineText('views', {
  views: ['Views', 'มุมมอง'],
  none: ['No saved views for this list yet.', 'ยังไม่มีมุมมองที่บันทึกไว้สำหรับรายการนี้'],
  save: ['Save this view', 'บันทึกมุมมองนี้'],
  saveHint: ['Keeps the filters, sort and columns now on screen.', 'เก็บตัวกรอง การเรียง และคอลัมน์ที่แสดงอยู่'],
  name: ['View name', 'ชื่อมุมมอง'],
  nameHint: ['A view of yours with the same name is replaced.', 'มุมมองของคุณที่ชื่อเดียวกันจะถูกแทนที่'],
  share: ['Share with a role', 'แชร์ให้บทบาท'],
  sharedBy: ['Shared by {{owner}}', 'แชร์โดย {{owner}}'],
  schedule: ['Schedule {{name}}', 'ตั้งเวลา {{name}}'],
  saved: ['View saved', 'บันทึกมุมมองแล้ว'],
  deleted: ['View deleted', 'ลบมุมมองแล้ว'],
  deleteFailed: ['Failed to delete the view', 'ลบมุมมองไม่สำเร็จ'],
  deleteWarning: ['Any schedule that exports this view will stop.', 'กำหนดการที่ส่งออกมุมมองนี้จะหยุดทำงาน'],
});
