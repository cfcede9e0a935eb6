import { defineText } from '@/kit/text';

export const text = defineText('help', {
  read: ['Read', 'อ่าน'],
  title: ['Titles', 'หัวข้อ'],
  sub: ['Sub-titles', 'หัวข้อย่อย'],
  article: ['Articles', 'บทความ'],
  download: ['Download JSON', 'ดาวน์โหลด JSON'],
  search: ['Search the help', 'ค้นหาบทความช่วยเหลือ'],
  contents: ['Contents', 'สารบัญ'],
  nothingPublished: ['No articles are published yet', 'ยังไม่มีบทความที่เผยแพร่'],
  noMatch: ['No article has these words', 'ไม่พบบทความที่มีคำนี้'],
  changed: ['Changed on {{day}}', 'แก้ไขเมื่อ {{day}}'],
  emptyHint: [
    'Add a title, then a sub-title under it, and then articles under that.',
    'เพิ่มหัวข้อก่อน ตามด้วยหัวข้อย่อย แล้วจึงเพิ่มบทความใต้หัวข้อย่อย',
  ],
  moveUp: ['Move {{name}} up', 'เลื่อน {{name}} ขึ้น'],
  moveDown: ['Move {{name}} down', 'เลื่อน {{name}} ลง'],
  moveFailed: ['Failed to move it', 'เลื่อนลำดับไม่สำเร็จ'],
  deleteWarning: [
    'It will be removed in both languages. This cannot be undone.',
    'รายการนี้จะถูกลบทั้งสองภาษา และไม่สามารถย้อนกลับได้',
  ],
  deleted: ['Deleted', 'ลบแล้ว'],
  deleteFailed: ['Failed to delete it', 'ลบไม่สำเร็จ'],
  saved: ['Saved', 'บันทึกแล้ว'],
  saveFailed: ['Failed to save', 'บันทึกไม่สำเร็จ'],
  titleEn: ['English title', 'ชื่อภาษาอังกฤษ'],
  titleTh: ['Thai title', 'ชื่อภาษาไทย'],
  editArticle: ['Edit article', 'แก้ไขบทความ'],
  preview: ['Preview', 'ตัวอย่าง'],
  addImage: ['Add an image', 'แทรกรูปภาพ'],
  markdownHint: [
    'Markdown: ## heading, **bold**, - list, [link](https://…). HTML shows as text. Anyone with an image’s address can see it.',
    'Markdown: ## หัวเรื่อง, **ตัวหนา**, - รายการ, [ลิงก์](https://…) ส่วน HTML จะแสดงเป็นข้อความ ผู้ที่มีที่อยู่ของรูปจะเปิดดูรูปได้',
  ],
});

export const addText = defineText('help-add', {
  title: ['Add title', 'เพิ่มหัวข้อ'],
  sub: ['Add sub-title', 'เพิ่มหัวข้อย่อย'],
  article: ['Add article', 'เพิ่มบทความ'],
});

export const saveMessages = { success: text.saved, failure: text.saveFailed };

/** The `?id=` of an article that is not saved yet. */
export const NEW_ARTICLE = 'new';
