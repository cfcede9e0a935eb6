import type { ExportFormat } from '@talad/contract';
import { writeCsv } from './csv';
import type { Sheet } from './sheet';
import { writeXlsx } from './xlsx';

export const sheetFormats: Record<
  ExportFormat,
  { contentType: string; write: (sheet: Sheet) => AsyncIterable<Uint8Array> }
> = {
  csv: { contentType: 'text/csv; charset=utf-8', write: writeCsv },
  xlsx: {
    contentType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    write: writeXlsx,
  },
};
