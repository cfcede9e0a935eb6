import type { Column, Language } from '@talad/contract';
import { bangkokDateTime, formatId, formatPhone } from '@talad/thai';
import { stringify } from 'csv-stringify/sync';
import { cellText, type Sheet } from './sheet';

// Quoting a semicolon or a tab keeps it in its cell in a spreadsheet that is set to split on them.
const options = { record_delimiter: 'windows', escape_formulas: true, quoted_match: /[;\t\r\n]/ } as const;

export async function* writeCsv({ columns, language, batches }: Sheet): AsyncGenerator<Buffer> {
  // Without the byte order mark, Thai Excel reads the file as Windows-874.
  yield Buffer.from(stringify([columns.map(([, { label }]) => label[language])], { ...options, bom: true }));
  for await (const rows of batches) {
    const records = rows.map((row) => columns.map(([name, column]) => cell(row[name], column, language)));
    yield Buffer.from(stringify(records, options));
  }
}

function cell(value: unknown, column: Column, language: Language): string | number {
  if (value === null || value === undefined) return '';
  switch (column.kind) {
    case 'integer':
      return value as number;
    case 'money':
      // As text, a leading minus would be escaped like a formula.
      return (value as string).startsWith('-') ? Number(value) : (value as string);
    case 'instant':
      return bangkokDateTime(value as string);
    // CSV has no text cells. The dashes stop a spreadsheet from reading these as numbers.
    case 'citizen-id':
      return formatId(value as string);
    case 'phone':
      return formatPhone(value as string);
    default:
      return cellText(value, column, language);
  }
}
