import { parseDay } from '@talad/thai';
import iconv from 'iconv-lite';
import { type BankFile, type Kind, type Layout, layouts, type Line, type Payment, totalOf } from './layouts';

/** Its message names a line and a field, and never quotes a value. */
export class UnreadableFile extends Error {
  constructor(line: number, reason: string) {
    super(`Line ${line}: ${reason}`);
  }
}

/** Also takes what other producers write: LF endings, and tax or SMS lines after a payment. */
export function readBankFile(bytes: Uint8Array): BankFile {
  const [first = '', ...rest] = iconv.decode(bytes, 'windows-874').split(/\r?\n/);
  while (rest.at(-1) === '') rest.pop();
  const layout = /^H(DCT|MCL)/.exec(first)?.[1] as Layout | undefined;
  if (!layout) throw new UnreadableFile(1, 'it is not a DCT or MCL header');

  const { count, total, ...header } = readLine(layouts[layout].header, first, 1);
  const payments: Payment[] = [];
  for (const [index, line] of rest.entries()) {
    const number = index + 2;
    if (/^[TM]/.test(line) && payments.length > 0) continue;
    if (!line.startsWith('D')) throw new UnreadableFile(number, 'it is not a D line');
    const {
      sequence,
      effectiveDay,
      createdDay: _,
      ...payment
    } = readLine(layouts[layout].detail, line, number);
    if (sequence !== payments.length + 1) throw new UnreadableFile(number, 'it is out of sequence');
    if (effectiveDay !== undefined && effectiveDay !== header.effectiveDay)
      throw new UnreadableFile(number, 'its effective date is not the header’s');
    payments.push(payment as unknown as Payment);
  }
  if (count !== payments.length) throw new UnreadableFile(1, 'its count is not the number of D lines');
  if (total !== totalOf(payments)) throw new UnreadableFile(1, 'its total is not the sum of the D lines');
  return { ...header, layout, payments } as BankFile;
}

function readLine({ lengths, fields }: Line, line: string, number: number): Record<string, string | number> {
  if (!lengths.includes(line.length))
    throw new UnreadableFile(number, `it has ${line.length} bytes, not ${lengths.join(' or ')}`);
  const values: Record<string, string | number> = {};
  for (const [start, length, name, kind] of fields) {
    if (!kind) continue;
    const value = read(line.slice(start - 1, start - 1 + length), kind);
    if (value === null)
      throw new UnreadableFile(number, `bytes ${start}–${start + length - 1} (${name}) are malformed`);
    values[name] = value;
  }
  return values;
}

function read(text: string, kind: Kind): string | number | null {
  switch (kind) {
    case 'words':
    case 'text':
      return text.trimEnd();
    case 'digits':
      return /^\d+$/.test(text) ? text : null;
    case 'count':
    case 'satang':
      return /^\d+$/.test(text) ? Number(text) : null;
    case 'baht':
      return /^\d+\.\d\d$/.test(text) ? Number(text.replace('.', '')) : null;
    case 'YYMMDD':
      return parseDay(text.replace(/^(\d\d)(\d\d)(\d\d)$/, '20$1-$2-$3'));
    case 'DD-MM-YYYY':
      return /^\d\d-\d\d-20\d\d$/.test(text) ? parseDay(text) : null;
  }
}
