import { defineText } from '@/kit/text';

export const text = defineText('files', {
  search: ['Search by file name', 'ค้นหาจากชื่อไฟล์'],
  emptyHint: [
    'Choose Export on any list, and its file will arrive here.',
    'กดส่งออกในรายการใดก็ได้ แล้วไฟล์จะมาอยู่ที่นี่',
  ],
  download: ['Download {{name}}', 'ดาวน์โหลด {{name}}'],
  kind: ['Kind', 'ประเภท'],
  state: ['State', 'สถานะ'],
  new: ['New', 'ใหม่'],
  downloaded: ['Downloaded', 'ดาวน์โหลดแล้ว'],
  taken: ['{{who}} took this file first, at {{when}}', '{{who}} ดาวน์โหลดไฟล์นี้ไปก่อนแล้ว เมื่อ {{when}}'],
  maybeTaken: ['The bank may already have this file', 'ธนาคารอาจได้รับไฟล์นี้แล้ว'],
  takenWarning: [
    'Giving it to the bank a second time pays everyone in it twice.',
    'หากส่งไฟล์นี้ให้ธนาคารอีกครั้ง ผู้รับทุกรายจะได้รับเงินซ้ำ',
  ],
  settledWarning: [
    'Its batch is settled. Keep it as a record only: giving it to the bank again could pay people twice.',
    'รอบจ่ายนี้ปิดแล้ว ใช้เก็บเป็นหลักฐานเท่านั้น หากส่งให้ธนาคารอีกอาจจ่ายซ้ำ',
  ],
  restoredWarning: [
    'The database was restored, so later downloads were forgotten. Check with the bank before you upload it.',
    'ฐานข้อมูลถูกกู้คืน ประวัติการดาวน์โหลดหลังจากนั้นจึงหายไป กรุณาตรวจสอบกับธนาคารก่อนอัปโหลด',
  ],
  again: ['Download again', 'ดาวน์โหลดอีกครั้ง'],
});
