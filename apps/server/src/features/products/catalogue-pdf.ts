import { both, fill, type Language, type Product } from '@talad/contract';
import { body, colors, type Frame, Pdf } from '../../core/pdf/pdf';

export interface Entry {
  product: Product;
  /** A JPEG. Null if the product has none, and undefined if it could not be fetched. */
  picture: Buffer | null | undefined;
}

const [COLUMNS, ROWS, GAP, PICTURE] = [2, 8, 14, 72];
const cell = { width: (body.width - GAP) / COLUMNS, height: body.height / ROWS };

const text = {
  unnamed: both('Unknown Product', 'สินค้าไม่ทราบชื่อ'),
  unavailable: both('Picture unavailable', 'โหลดรูปไม่ได้'),
  empty: both('No product matches.', 'ไม่พบสินค้าที่ตรงกัน'),
  barcode: both('Barcode {{barcode}}', 'บาร์โค้ด {{barcode}}'),
};

export async function* cataloguePdf(frame: Frame, entries: AsyncIterable<Entry>): AsyncGenerator<Buffer> {
  const pdf = new Pdf(frame);
  let count = 0;
  pdf.addPage();
  for await (const entry of entries) {
    const place = count++ % (COLUMNS * ROWS);
    if (place === 0 && count > 1) {
      pdf.addPage();
      yield* pdf.drain();
    }
    const x = body.left + (place % COLUMNS) * (cell.width + GAP);
    drawEntry(pdf, entry, x, body.top + Math.floor(place / COLUMNS) * cell.height, frame.language);
  }
  if (count === 0) pdf.text(text.empty[frame.language], body.left, body.top, body.width, { size: 11 });
  yield* pdf.end();
}

function drawEntry(pdf: Pdf, { product, picture }: Entry, x: number, y: number, language: Language): void {
  const { document } = pdf;
  const quiet = { size: 8, color: colors.quiet };
  if (picture) pdf.picture(picture, x, y, PICTURE);
  else document.rect(x, y, PICTURE, PICTURE).fill(colors.wash);
  if (picture === undefined)
    pdf.text(text.unavailable[language], x + 6, y + 24, PICTURE - 12, { ...quiet, lines: 2 });
  document.rect(x, y + cell.height - 8, cell.width, 0.5).fill(colors.rule);

  const [left, width] = [x + PICTURE + 10, cell.width - PICTURE - 10];
  const { name, category, subCategory, brand, barcode } = product;
  let top =
    y - 2 + pdf.text(name || text.unnamed[language], left, y - 2, width, { size: 9.5, bold: true, lines: 3 });
  for (const line of [
    [category, subCategory].filter(Boolean).join(' › '),
    brand,
    barcode && fill(text.barcode[language], { barcode }),
  ]) {
    top += pdf.text(line ?? '', left, top, width, quiet);
  }
}
