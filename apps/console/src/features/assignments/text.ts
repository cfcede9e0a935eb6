import { defineText } from '@/kit/text';

export const text = defineText('assignments', {
  title: ['Assign products', 'เพิ่มสินค้าให้ซัพพลายเออร์'],
  suppliers: ['Suppliers', 'ซัพพลายเออร์'],
  quantity: ['Quantity', 'จำนวน'],
  unitPrice: ['Unit price', 'ราคาต่อหน่วย'],
  noSupplier: ['Choose at least one supplier.', 'กรุณาเลือกซัพพลายเออร์อย่างน้อยหนึ่งราย'],
  how: [
    'Tick products below, take all that match, or use a file. Nothing is sent until you have seen the preview.',
    'เลือกสินค้าด้านล่าง ใช้ทุกรายการที่ตรงกับตัวกรอง หรือใช้ไฟล์ ระบบจะยังไม่ส่งข้อมูลจนกว่าคุณจะตรวจตัวอย่าง',
  ],
  ticked: ['Preview the selected', 'ดูตัวอย่างรายการที่เลือก'],
  matching: ['Preview all that match', 'ดูตัวอย่างทุกรายการที่ตรงกัน'],
  fromFile: ['From a file', 'จากไฟล์'],
  previewFailed: ['Failed to make the preview', 'สร้างตัวอย่างไม่สำเร็จ'],
  preview: ['Preview', 'ตัวอย่างก่อนส่ง'],
  result: ['Result', 'ผลการดำเนินการ'],
  nothingSent: [
    'Nothing has been sent yet. Rows with errors will be left out.',
    'ยังไม่มีการส่งข้อมูล แถวที่มีข้อผิดพลาดจะไม่ถูกส่ง',
  ],
  nothingToSend: ['There is nothing to send.', 'ไม่มีรายการที่ต้องส่ง'],
  start: ['Send {{count, number}} changes', 'ส่ง {{count, number}} รายการ', 'Send {{count, number}} change'],
  toSend: ['To send', 'จะส่ง'],
  startFailed: ['Failed to start the job', 'เริ่มงานไม่สำเร็จ'],
  retry: ['Retry the failed', 'ลองรายการที่ไม่สำเร็จใหม่'],
  resume: ['Send the rest', 'ส่งรายการที่เหลือ'],
  unconfirmed: [
    'The marketplace did not confirm some rows, and does not show them. Retrying looks again, and sends only what is still absent.',
    'บางรายการไม่ได้รับการยืนยันและยังไม่พบในระบบ การลองใหม่จะตรวจสอบอีกครั้ง และส่งเฉพาะรายการที่ยังไม่มี',
  ],
  search: ['Product or supplier', 'ค้นหาจากสินค้าหรือซัพพลายเออร์'],
  added: ['Products Add successfully', 'เพิ่มสินค้าสำเร็จ'],
  addFailed: ['Failed to Add Products', 'เพิ่มสินค้าไม่สำเร็จ'],
});
