import { type Bilingual, both, fill } from './core/bilingual';
import { fieldErrorTexts } from './core/field-errors';

export const SHEET_LIMITS = { megabytes: 20, rows: 100_000, unpackedMegabytes: 150 };

const rowErrorTexts = {
  ...fieldErrorTexts,
  'extra-cells': both(
    'This row has more cells than the header. Put quotes around a value that holds the separator.',
    'แถวนี้มีช่องมากกว่าหัวตาราง กรุณาใส่เครื่องหมายคำพูดครอบค่าที่มีตัวคั่น',
  ),
  'lost-digits': both(
    'A spreadsheet shortened this, and its digits are lost. Format the column as text and type it again.',
    'โปรแกรมตารางย่อค่านี้จนตัวเลขหายไป กรุณาตั้งคอลัมน์เป็นข้อความแล้วกรอกใหม่',
  ),
  'became-a-date': both('A spreadsheet turned this into a date.', 'โปรแกรมตารางเปลี่ยนค่านี้เป็นวันที่'),
  'formula-error': both('The formula in this cell failed.', 'สูตรในช่องนี้คำนวณผิดพลาด'),
  'not-a-number': both('This is not a number.', 'ค่านี้ไม่ใช่ตัวเลข'),
  'ambiguous-number': both(
    'Its mark could separate thousands or decimals. Write it without a thousands mark, with at most two decimals.',
    'เครื่องหมายนี้อาจคั่นหลักพันหรือทศนิยมก็ได้ กรุณาเขียนโดยไม่คั่นหลักพัน และมีทศนิยมไม่เกินสองตำแหน่ง',
  ),
  'unknown-product': both('No product has this id, barcode or name.', 'ไม่พบสินค้าที่มีรหัส บาร์โค้ด หรือชื่อนี้'),
  'ambiguous-product': both(
    'Several products match. Give the product id.',
    'มีสินค้าตรงกันหลายรายการ กรุณาระบุรหัสสินค้า',
  ),
  'carried-twice': both(
    'The supplier lists this product twice. Edit it in the stock table.',
    'ซัพพลายเออร์มีสินค้านี้ซ้ำกัน กรุณาแก้ไขในตารางสต็อก',
  ),
  'repeated-row': both('Line {{limit}} is for the same one.', 'ซ้ำกับบรรทัดที่ {{limit}}'),
  'unknown-choice': both('Nothing has this name.', 'ไม่พบรายการที่มีชื่อนี้'),
  'ambiguous-choice': both('Several have this name. Give the id instead.', 'มีหลายรายการที่ใช้ชื่อนี้ กรุณาระบุรหัสแทน'),
  'starts-on-sale': both(
    'A product that is added starts on sale. Change its status afterwards.',
    'สินค้าที่เพิ่มใหม่จะเริ่มในสถานะเปิดขาย กรุณาเปลี่ยนสถานะภายหลัง',
  ),
  'not-invited': both('The invitation could not be made. Try again.', 'สร้างคำเชิญไม่สำเร็จ กรุณาลองใหม่'),
  'role-not-held': both('You cannot grant access that you do not hold.', 'คุณไม่สามารถให้สิทธิ์ที่ตนเองไม่มี'),
};

/** Why one row of a file cannot be used. */
export interface RowError {
  code: keyof typeof rowErrorTexts;
  field?: string;
  /** The cell as it stood in the file. */
  value?: string;
  limit?: number;
}

/** Each error after its column's name and the value at fault, on a line of its own. */
export function describeRowErrors(errors: RowError[], labels: Record<string, Bilingual>): Bilingual {
  const [en, th] = (['en', 'th'] as const).map((language) =>
    errors
      .map(({ code, field, value, limit }) => {
        const place = [field && (labels[field]?.[language] ?? field), value && `“${value}”`]
          .filter(Boolean)
          .join(' ');
        return `${place && `${place}: `}${fill(rowErrorTexts[code][language], { limit })}`;
      })
      .join('\n'),
  );
  return both(en as string, th as string);
}
