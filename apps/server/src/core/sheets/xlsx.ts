import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Column, ColumnKind, Language } from '@talad/contract';
import { bangkokWallClock } from '@talad/thai';
import type { CellValue, Worksheet } from 'exceljs';
import { cellText, type Sheet } from './sheet';

// Excel's own limits.
const ROWS_PER_SHEET = 1_048_575;
const CELL_CHARACTERS = 32_767;

const numberFormats: Partial<Record<ColumnKind, string>> = {
  integer: '#,##0',
  money: '#,##0.00',
  instant: 'yyyy-mm-dd hh:mm:ss',
};

export async function* writeXlsx(sheet: Sheet): AsyncGenerator<Buffer> {
  const output = new PassThrough();
  fillWorkbook(sheet, output).catch((error: Error) => output.destroy(error));
  yield* output;
}

async function fillWorkbook(
  { title, columns, language, batches }: Sheet,
  output: PassThrough,
): Promise<void> {
  const { default: excel } = await import('exceljs');
  const workbook = new excel.stream.xlsx.WorkbookWriter({
    stream: output,
    useStyles: true,
    useSharedStrings: false,
  });
  let written = 0;
  const addSheet = (): Worksheet => {
    const number = written > 0 ? ` ${written / ROWS_PER_SHEET + 1}` : '';
    const added = workbook.addWorksheet(title.replace(/[*?:\\/[\]]/g, ' ').slice(0, 28) + number, {
      views: [{ state: 'frozen', ySplit: 1 }],
    });
    added.columns = columns.map(([, { label, kind = 'text' }]) => ({
      header: label[language],
      width: kind === 'integer' || kind === 'money' ? 14 : 24,
      style: { numFmt: numberFormats[kind] ?? '@' },
    }));
    added.getRow(1).font = { bold: true };
    return added;
  };

  let worksheet = addSheet();
  for await (const rows of batches) {
    for (const row of rows) {
      if (written > 0 && written % ROWS_PER_SHEET === 0) {
        worksheet.commit();
        worksheet = addSheet();
      }
      worksheet.addRow(columns.map(([name, column]) => cell(row[name], column, language))).commit();
      written++;
    }
    await (output.writableNeedDrain ? once(output, 'drain') : nextTurn());
    if (output.destroyed) return;
  }
  worksheet.commit();
  await workbook.commit();
}

/** Never an object, which is how exceljs is told to write a formula. */
function cell(value: unknown, column: Column, language: Language): CellValue {
  if (value === null || value === undefined) return null;
  if (column.kind === 'integer' || column.kind === 'money') return Number(value);
  if (column.kind === 'instant') return bangkokWallClock(value as string);
  return cellText(value, column, language).slice(0, CELL_CHARACTERS);
}
