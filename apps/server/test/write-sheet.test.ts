import { buffer } from 'node:stream/consumers';
import { column } from '@talad/contract';
import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import fc from 'fast-check';
import { writeCsv } from '../src/core/sheets/csv';
import { writeXlsx } from '../src/core/sheets/xlsx';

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

test('a workbook goes on to another sheet when one is full, and keeps odd text', async () => {
  const names = ['a\u0001b', '_x0041_', ' line\nbreak ', 'd', 'e'];
  async function* batches() {
    yield* [names.slice(0, 3), [], names.slice(3)].map((some) => some.map((name) => ({ name })));
  }
  const sheet = {
    title: 'A/B & C',
    language: 'en',
    columns: [['name', { label: { en: 'Name' } }]],
    batches: batches(),
  };
  const { worksheets } = await new excel.Workbook().xlsx.load(await buffer(writeXlsx(sheet, 2)));
  expect(worksheets.map((each) => [each.name, ...each.getColumn(1).values.slice(1)])).toEqual([
    ['A B & C', 'Name', 'a_x0001_b', '_x005F_x0041_'],
    ['A B & C 2', 'Name', ' line\nbreak ', 'd'],
    ['A B & C 3', 'Name', 'e'],
  ]);
});
