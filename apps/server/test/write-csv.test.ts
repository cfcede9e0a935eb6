import { column } from '@talad/contract';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { writeCsv } from '../src/core/sheets/csv';

async function written(kinds, rows) {
  const columns = kinds.map((kind, index) => [index, column(`"${index}", a`, '', { kind })]);
  const batches = [rows.slice(0, 1), [], rows.slice(1)];
  const parts = [];
  for await (const part of writeCsv({ columns, language: 'en', batches })) parts.push(part);
  return Buffer.concat(parts);
}

const anyText = fc.string({ unit: fc.constantFrom(...'",;\t\r\n =+-@＝＋－＠\'aน้ำ1'.split('')) });

test('any text reads back as one cell that is no formula, whichever separators a spreadsheet splits on', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(anyText, anyText)), async (rows) => {
      const bytes = await written(['text', 'text'], rows);
      expect(parse(bytes, { bom: true, delimiter: [',', ';', '\t'] })).toEqual([
        ['"0", a', '"1", a'],
        ...rows.map((row) =>
          row.map((text) => (text && '=+-@\t\r＝＋－＠'.includes(text[0]) ? `'${text}` : text)),
        ),
      ]);
    }),
    { seed: 9, numRuns: 200 },
  ));

test('a negative amount stays a number, and an empty value an empty cell', async () => {
  const bytes = await written(
    ['integer', 'money', 'phone'],
    [
      [-3, '-12.50', '=1+1'],
      [0, '1200.00', null],
    ],
  );
  expect(bytes.toString().split('\r\n').slice(1)).toEqual(["-3,-12.5,'=1+1", '0,1200.00,', '']);
});
