import { bahtText } from '@talad/thai';
import iconv from 'iconv-lite';
import { type BankFile, type Kind, layouts, type Line, totalOf } from './layouts';

/** What Windows-874 cannot hold, or would break a line. */
const UNWRITABLE = /[^\x20-\x7E\u0E01-\u0E3A\u0E3F-\u0E5B]/gu;
/** A Thai letter keeps these with it. */
const MARK = /[\p{M}\u0E33]/u;

/** Windows-874 with CRLF. Throws rather than cut or round anything but a name, a payee's reference or a memo. */
export function writeBankFile({ payments, ...file }: BankFile): Buffer {
  const { header, detail } = layouts[file.layout];
  const lines = [
    writeLine(header, { ...file, count: payments.length, total: totalOf(payments) }),
    ...payments.map((payment, index) => writeLine(detail, { ...file, ...payment, sequence: index + 1 })),
  ];
  return Buffer.from(iconv.encode(lines.join(''), 'windows-874'));
}

function writeLine({ lengths, fields }: Line, values: Record<string, string | number | undefined>): string {
  let line = '';
  for (const [start, length, name, kind] of fields) {
    const text = kind ? written(values[name] ?? '', kind, length) : name;
    if (text === null || text.length > length) throw new RangeError(`The ${name} does not fit a bank file`);
    if (text !== '') line = line.padEnd(start - 1) + text;
  }
  return `${line.padEnd(lengths.find((length) => length >= line.length) ?? 0)}\r\n`;
}

function written(value: string | number, kind: Kind, length: number): string | null {
  const text = String(value);
  switch (kind) {
    case 'words':
      return cut(text.replace(UNWRITABLE, ' ').trim(), length);
    case 'text':
      return /^[\x20-\x7E]*$/.test(text) ? text : null;
    case 'YYMMDD':
      return /^20\d\d-\d\d-\d\d$/.test(text) ? text.slice(2).replaceAll('-', '') : null;
    case 'DD-MM-YYYY':
      return /^20\d\d-\d\d-\d\d$/.test(text) ? text.split('-').reverse().join('-') : null;
    default:
      if (!/^\d+$/.test(text)) return null;
      return (kind === 'baht' ? bahtText(Number(text)) : text).padStart(length, '0');
  }
}

function cut(text: string, length: number): string {
  let end = length;
  while (end > 0 && MARK.test(text[end] ?? '')) end--;
  return text.slice(0, end);
}
