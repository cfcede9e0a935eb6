import type { Column, Language } from '@talad/contract';
import { bangkokDateTime, formatId, formatPhone } from '@talad/thai';
import { cellText, type Sheet } from './sheet';

/** What a spreadsheet would run as a formula, in full-width letters too. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;
/** Quoting a semicolon or a tab keeps it in its cell in a spreadsheet that is set to split on them. */
const SEPARATOR = /[",;\t\r\n]/;

export async function* writeCsv({ columns, language, batches }: Sheet): AsyncGenerator<Buffer> {
  // Without the byte order mark, Thai Excel reads the file as Windows-874.
  yield Buffer.from(`\uFEFF${columns.map(([, { label }]) => asText(label[language])).join()}\r\n`);
  for await (const rows of batches) {
    const lines = rows.map((row) =>
      columns.map(([name, column]) => cell(row[name], column, language)).join(),
    );
    yield Buffer.from([...lines, ''].join('\r\n'));
  }
}

function asText(text: string): string {
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return SEPARATOR.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function cell(value: unknown, column: Column, language: Language): string {
  if (value === null || value === undefined) return '';
  switch (column.kind) {
    case 'integer':
      return typeof value === 'number' ? String(value) : asText(value as string);
    case 'money':
      // As text, a leading minus would be escaped like a formula.
      return (value as string).startsWith('-') ? String(Number(value)) : asText(value as string);
    case 'instant':
      return bangkokDateTime(value as string);
    // CSV has no text cells. The dashes stop a spreadsheet from reading these as numbers.
    case 'citizen-id':
      return asText(formatId(value as string));
    case 'phone':
      return asText(formatPhone(value as string));
    default:
      return asText(cellText(value, column, language));
  }
}
