import { stringify } from 'csv-stringify/sync';
import excel from 'exceljs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { readTable } from '../src/core/sheets/reading/table';

// Every product and barcode here is made up.
const shape = {
  columns: {
    barcode: { headers: ['Barcode', 'บาร์โค้ด'], kind: 'code' },
    name: { headers: ['Name', 'ชื่อสินค้า'] },
    quantity: { headers: ['Quantity', 'จำนวน'], kind: 'number' },
    price: { headers: ['Unit price', 'ราคาต่อหน่วย'], kind: 'number' },
  },
  required: [['barcode', 'name']],
};
const read = (file, limits = {}, extra = {}) =>
  readTable(Buffer.from(file), { ...shape, ...extra }, { rows: 100, unpackedMegabytes: 1, ...limits }).then(
    (rows) => [...rows],
  );
const refusal = (...given) =>
  read(...given).then(
    () => 'read',
    ({ code, values }) => ({ code, ...values }),
  );

async function workbook(...sheets) {
  const book = new excel.Workbook();
  for (const rows of sheets) book.addWorksheet().addRows(rows);
  return book.xlsx.writeBuffer();
}

const repeated = (count) => Array.from({ length: count }, () => ['ก']);

const clean =
  'barcode,name,quantity,unit price\n2000000000015,ซีอิ๊วขาว 300 มล.,36,42.75\n0020000000022,น้ำตาลทราย 50 กก.,2400,1180.00\n';
const thai = clean.replace(/.*/, 'บาร์โค้ด,ชื่อสินค้า,จำนวน,ราคาต่อหน่วย');
const expected = [
  { barcode: '2000000000015', name: 'ซีอิ๊วขาว 300 มล.', quantity: '36', price: '42.75' },
  { barcode: '0020000000022', name: 'น้ำตาลทราย 50 กก.', quantity: '2400', price: '1180' },
];
const cells = [
  ['Barcode', 'Name', 'Quantity', 'Unit price'],
  [2000000000015, expected[0].name, 36, 42.750000000000007],
  ['0020000000022', expected[1].name, '2,400', 1180],
];

test.each(
  Object.entries({
    clean,
    'Windows-874': iconv.encode(thai, 'cp874'),
    'UTF-16 with tabs': iconv.encode(thai.replaceAll(',', '\t'), 'utf16'),
    'a title and empty rows': `\uFEFFสต็อก มีนาคม,,,\r\n,,,\r\n${thai.replaceAll('\n', '\r\n\r\n')},,,`,
    'semicolons and decimal commas': `sep=;\n${clean.replaceAll(',', ';').replace('42.75', '42,75').replace('2400', '2.400').replace('1180.00', '1.180,00')}`,
    'formatted numbers': clean
      .replace(',36,42.75', ',๓๖,฿42.75')
      .replace('2400,1180.00', '"2,400","1,180 บาท"'),
    'headers with units and odd case': clean.replace(/.*/, ' BAR_CODE ,NAME*,quantity,Unit Price (THB)'),
    'barcodes guarded as text': clean
      .replace('0020000000022', '"=""0020000000022"""')
      .replace('2000000000015', "'2000000000015"),
    'a header repeated': clean.replace('\n002', '\nbarcode,name,quantity,unit price\n002'),
    XLSX: workbook(cells),
    'XLSX behind a cover sheet': workbook([['Read me']], [['Stock'], [], ...cells]),
  }),
)('%s reads like the clean file', async (_, file) => {
  expect((await read(await file)).map(({ cells, errors }) => ({ cells, errors }))).toEqual(
    expected.map((cells) => ({ cells, errors: [] })),
  );
});

test('a damaged row names its line, cell and cause, and spares the others', async () => {
  const rows = await read(
    'Stock\n\nbarcode,name,quantity\n2.00E+12,ก,1\n1,ข,1,200\n2,ค,many\n3,ง,1.200\n4,จ,5',
  );
  expect(rows.map(({ line, errors }) => [line, errors])).toEqual([
    [4, [{ code: 'lost-digits', field: 'barcode', value: '2.00E+12' }]],
    [5, [{ code: 'extra-cells' }]],
    [6, [{ code: 'not-a-number', field: 'quantity', value: 'many' }]],
    [7, [{ code: 'ambiguous-number', field: 'quantity', value: '1.200' }]],
    [8, []],
  ]);
  expect((await read('name;quantity\nก;1,200'))[0].errors).toMatchObject([{ code: 'ambiguous-number' }]);
  expect(
    (
      await read(
        await workbook([
          ['name', 'quantity'],
          ['ก', new Date(0)],
        ]),
      )
    )[0].errors,
  ).toMatchObject([{ code: 'became-a-date' }]);
});

test('a formula gives its result, and one that failed or has none is not taken for an empty cell', async () => {
  const rows = await read(
    await workbook([
      ['name', 'unit price'],
      ['ก', { formula: '2*3', result: 6 }],
      ['ข', { formula: '1/0', result: { error: '#DIV/0!' } }],
      [{ error: '#N/A' }, 5],
      ['ง', { formula: 'B2*2' }],
    ]),
  );
  expect(rows.map(({ cells, errors }) => [cells.price, errors])).toEqual([
    ['6', []],
    [undefined, [{ code: 'formula-error', field: 'price', value: '#DIV/0!' }]],
    ['5', [{ code: 'formula-error', field: 'name', value: '#N/A' }]],
    [undefined, [{ code: 'not-a-number', field: 'price', value: '=B2*2' }]],
  ]);
});

test('a file that cannot be used says why', async () => {
  expect(await refusal('')).toEqual({ code: 'sheet-empty' });
  expect(await refusal('barcode,name\n')).toEqual({ code: 'sheet-empty' });
  expect(await refusal('colour,size\nred,4')).toMatchObject({ code: 'sheet-lacks-column' });
  expect(await refusal('name,ชื่อสินค้า\nก,ข')).toMatchObject({ code: 'sheet-repeats-column' });
  expect(await refusal('name,quantity\nก,1\n"ข,2\nค,3')).toEqual({ code: 'sheet-open-quote', line: 3 });
  expect(await refusal(await workbook(cells, cells))).toEqual({ code: 'sheet-several' });
  expect(await refusal((await workbook(cells)).slice(0, 900))).toEqual({ code: 'sheet-unreadable' });
  expect(await refusal(Buffer.from('d0cf11e0a1b11ae100000000000000', 'hex'))).toEqual({
    code: 'sheet-unreadable',
  });
  expect(await refusal(zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(2 ** 21) }))).toEqual({
    code: 'sheet-too-big',
    limit: 1,
  });
  for (const count of [101, 500]) {
    for (const file of [`name\n${'ก\n'.repeat(count)}`, await workbook([['name'], ...repeated(count)])])
      expect(await refusal(file)).toEqual({ code: 'sheet-too-long', limit: 100 });
  }
  expect(await read(await workbook(cells, repeated(500)))).toHaveLength(2);
  expect(await read(`name\n${'ก\n\n'.repeat(100)}`)).toHaveLength(100);
});

test('one column needs no header where the caller says what it holds', async () => {
  expect((await read('12\n34', {}, { headerless: 'barcode' })).map((row) => row.cells)).toEqual([
    { barcode: '12' },
    { barcode: '34' },
  ]);
});

test('an amount written in any of these locales reads as itself', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 0, max: 1e9 }),
      fc.constantFrom('th-TH', 'de-DE', 'fr-FR', 'de-CH', 'th-TH-u-nu-thai'),
      async (satang, locale) => {
        const [{ cells }] = await read(
          `name;unit price\nก;${(satang / 100).toLocaleString(locale, { minimumFractionDigits: 2 })}`,
        );
        expect(Number(cells.price)).toBe(satang / 100);
      },
    ),
    { seed: 5, numRuns: 60 },
  ));

test('any table reads back as it was written, whatever its format, language and order of columns', () => {
  const word = fc.constantFrom('น้ำดื่ม', 'ข้าว', 'นม', 'ๆ', 'UHT', '1,5', '12"', 'a;b', 'x|y', '<&>', 'ก\nข');
  const row = fc.record({
    barcode: fc.stringMatching(/^\d{8,14}$/),
    name: fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' ')),
    quantity: fc.nat(1e6).map(String),
    price: fc.nat(1e8).map((satang) => String(satang / 100)),
  });
  const saving = fc.record({
    fields: fc.shuffledSubarray(Object.keys(shape.columns), { minLength: 4 }),
    language: fc.nat(1),
    above: fc.constantFrom([], [['สต็อก']], [['Stock'], ['']]),
    format: fc.constantFrom('xlsx', 'utf8', 'utf16', 'cp874'),
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    record_delimiter: fc.constantFrom('\n', '\r\n'),
  });
  return fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 1, maxLength: 5 }),
      saving,
      async (rows, { fields, language, above, format, ...options }) => {
        const table = [
          ...above,
          fields.map((field) => shape.columns[field].headers[language]),
          ...rows.map((cells) => fields.map((field) => cells[field])),
        ];
        const file =
          format === 'xlsx'
            ? await workbook(table)
            : iconv.encode(stringify(table, { ...options, quoted_match: /\n/ }), format);
        expect(await read(file)).toEqual(
          rows.map((cells, index) => ({ line: above.length + index + 2, cells, errors: [] })),
        );
      },
    ),
    { seed: 5, numRuns: 80 },
  );
});
