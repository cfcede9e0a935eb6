import { defineText } from './text';

/** Words that many screens share. */
export const words = defineText('words', {
  actions: ['Actions', 'การดำเนินการ'],
  back: ['Back', 'กลับ'],
  cancel: ['Cancel', 'ยกเลิก'],
  changePassword: ['Change password', 'เปลี่ยนรหัสผ่าน'],
  close: ['Close', 'ปิด'],
  copied: ['Copied', 'คัดลอกแล้ว'],
  copy: ['Copy', 'คัดลอก'],
  delete: ['Delete', 'ลบ'],
  deleteNamed: ['Delete {{name}}', 'ลบ {{name}}'],
  download: ['Download', 'ดาวน์โหลด'],
  edit: ['Edit', 'แก้ไข'],
  editNamed: ['Edit {{name}}', 'แก้ไข {{name}}'],
  home: ['Home', 'หน้าแรก'],
  loading: ['Loading…', 'กำลังโหลด…'],
  logOut: ['Log out', 'ออกจากระบบ'],
  none: ['None', 'ไม่มี'],
  requestId: ['Request id', 'รหัสคำขอ'],
  save: ['Save', 'บันทึก'],
  search: ['Search', 'ค้นหา'],
  tryAgain: ['Try again', 'ลองอีกครั้ง'],
});
