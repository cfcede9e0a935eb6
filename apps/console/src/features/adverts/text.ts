import { defineText } from '@/kit/text';

export const text = defineText('adverts', {
  app: ['App', 'แอป'],
  channel: ['Channel', 'ช่องทาง'],
  search: ['Search by name', 'ค้นหาจากชื่อ'],
  noVisits: [
    'A visit is logged when someone opens an advertising QR code.',
    'ระบบจะบันทึกเมื่อมีผู้เปิดคิวอาร์โค้ดโฆษณา',
  ],
  visits: ['Visits', 'การเข้าชม'],
  perDay: ['Visits a day', 'เฉลี่ยต่อวัน'],
  before: ['In the period before', 'ช่วงก่อนหน้า'],
  change: ['{{change}} since then', 'เปลี่ยนแปลง {{change}}'],
  topChannel: ['Top channel', 'ช่องทางอันดับหนึ่ง'],
  byDay: ['Visits by day', 'การเข้าชมรายวัน'],
  byApp: ['Visits by app', 'การเข้าชมตามแอป'],
  byChannel: ['Visits by channel', 'การเข้าชมตามช่องทาง'],
  noneInPeriod: ['No visits in this period', 'ไม่มีการเข้าชมในช่วงเวลานี้'],
  undated: [
    '{{count, number}} visits came without a time, and are in none of these figures.',
    'มี {{count, number}} รายการที่ไม่มีเวลากำกับ จึงไม่ได้นับรวมในตัวเลขเหล่านี้',
  ],
  unavailable: ['Unavailable', 'ไม่มีข้อมูล'],
  campaigns: ['Campaigns', 'แคมเปญ'],
  running: ['{{count, number}} running', 'กำลังใช้งาน {{count, number}}'],
  budget: ['Budget in baht', 'งบประมาณ (บาท)'],
  counted: ['To a campaign’s app, by its channel, on its days', 'นับตามแอป ช่องทาง และวันของแคมเปญ'],
  best: ['Most visited', 'เข้าชมมากที่สุด'],
  add: ['Add campaign', 'เพิ่มแคมเปญ'],
  added: ['Campaign added successfully', 'เพิ่มแคมเปญสำเร็จ'],
  addFailed: ['Failed to add campaign', 'เพิ่มแคมเปญไม่สำเร็จ'],
  link: ['Its link', 'ลิงก์'],
  qrCode: ['QR code for {{app}}, {{channel}}', 'คิวอาร์โค้ดสำหรับ {{app}} ช่องทาง {{channel}}'],
  qrHint: [
    'Each scan opens a page with the app’s store links, and counts as a visit through this channel.',
    'เมื่อสแกน จะเปิดหน้าที่มีลิงก์ดาวน์โหลดแอป และนับเป็นการเข้าชมผ่านช่องทางนี้',
  ],
  noLinks: [
    'This app has no store links yet, so visitors will find nothing to download. Ask the operator to set “advertApps”; the code itself will not change.',
    'แอปนี้ยังไม่มีลิงก์ดาวน์โหลด กรุณาขอให้ผู้ดูแลระบบตั้งค่า “advertApps” โดยคิวอาร์โค้ดนี้จะยังใช้ได้เหมือนเดิม',
  ],
});
