import fc from 'fast-check';
import { differenceBetween, readBankFile, writeBankFile } from '../src';

const header = {
  reference: 'PB000007',
  debitAccount: '0001234567',
  effectiveDay: '2027-04-16',
  feePayer: 'N',
};
const payment = {
  account: '1234567890',
  satang: 125_050,
  name: 'ร้านน้ำ',
  reference: 'TX1',
  taxId: '0105556000017',
  memo: '',
};
const dct = { ...header, layout: 'DCT', createdDay: '2027-04-15', payerName: 'Talad', payments: [payment] };
const mcl = { ...header, layout: 'MCL', payments: [{ ...payment, bank: '014', branch: '0111' }] };

const gap = (length) => ' '.repeat(length);
const NONE = '0000000000.00'.repeat(3);
/** ร้านน้ำ in Windows-874. */
const NAME = '\xC3\xE9\xD2\xB9\xB9\xE9\xD3';
const textOf = (file) => writeBankFile(file).toString('latin1');
const read = (text) => readBankFile(Buffer.from(text, 'latin1'));

// The expected lines are spelt out gap by gap, and share nothing with the field table.
test('DCT, byte for byte', () => {
  const lines = [
    `HDCTPB000007${gap(8)}000000${gap(14)}0001234567 000000000125050 270415${gap(25)}Talad${gap(45)}270416000000000000000001N${gap(5)}`,
    `D000001${gap(14)}1234567890 000000000125050 270415${gap(25)}${NAME}${gap(43)}270416000TX1${gap(13 + 151)}${NONE}${gap(10)}0105556000017${gap(120)}`,
  ];
  expect(lines.map((line) => line.length)).toEqual([178, 487]);
  expect(textOf(dct)).toBe(`${lines.join('\r\n')}\r\n`);
  expect(textOf({ ...dct, payments: [{ ...payment, memo: 'm' }] }).split('\r\n')[1]).toBe(
    `${lines[1]}m${gap(254)}`,
  );
});

test('MCL, byte for byte', () => {
  const lines = [
    `HMCL0001234567PB000007${gap(8)}16-04-2027${gap(5)}000000000000000001000000000001250.50N`,
    `D000001${gap(4)}0000001250.50${NAME}${gap(73 + 120)}00000000001234567890TX1${gap(13)}01055560000170111014${gap(255 + 161)}${NONE}000`,
  ];
  expect(lines.map((line) => line.length)).toEqual([82, 738]);
  expect(textOf(mcl)).toBe(`${lines.join('\r\n')}\r\n`);
});

test('whatever the names hold, a file reads back as the same money, and one satang more is a difference', () => {
  const payments = fc.array(
    fc.record({
      account: fc.stringMatching(/^\d{10}$/),
      satang: fc.integer({ min: 1, max: 2e9 }),
      name: fc.string({ unit: 'binary', maxLength: 120 }),
    }),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(fc.constantFrom(dct, mcl), payments, (base, given) => {
      const file = { ...base, payments: given.map((one) => ({ ...base.payments[0], ...one })) };
      const back = readBankFile(writeBankFile(file));
      expect(back.payments.map(({ satang }) => satang)).toEqual(given.map(({ satang }) => satang));
      expect(differenceBetween(file, back)).toBeUndefined();
      back.payments[0].satang++;
      expect(differenceBetween(file, back)?.what).toBe('total');
    }),
    { seed: 6 },
  );
});

test('a long name is cut between letters, and nothing else is ever cut', () => {
  const named = readBankFile(
    writeBankFile({ ...dct, payments: [{ ...payment, name: `${'ก'.repeat(48)}น้ำ` }] }),
  );
  expect(named.payments[0].name).toBe('ก'.repeat(48));
  for (const wrong of [
    { account: '12345678901' },
    { account: '' },
    { satang: -1 },
    { satang: 0.5 },
    { satang: 1e15 },
  ])
    expect(() => writeBankFile({ ...dct, payments: [{ ...payment, ...wrong }] })).toThrow('does not fit');
});

test('another producer’s file is the same payments: merged, with LF, tax and SMS lines', () => {
  const halves = {
    ...dct,
    payments: [
      { ...payment, satang: 125_000 },
      { ...payment, satang: 50 },
    ],
  };
  expect(
    differenceBetween(halves, read(`${textOf(dct).replaceAll('\r', '')}T tax\nM sms\n`)),
  ).toBeUndefined();
  expect(differenceBetween(dct, halves)?.what).toBe('count');
});

test.each([
  ['effectiveDay', { effectiveDay: '2027-04-17' }],
  ['debitAccount', { debitAccount: '0001234568' }],
  ['account …7890', { payments: [{ ...mcl.payments[0], bank: '002' }] }],
  ['account …7890', { payments: [{ ...mcl.payments[0], account: '1234567891' }] }],
])('a difference in %s is named', (what, change) => {
  expect(differenceBetween(mcl, readBankFile(writeBankFile({ ...mcl, ...change })))?.what).toBe(what);
});

test.each([
  ['Line 1: it is not a DCT or MCL header', (text) => `\xEF\xBB\xBF${text}`],
  ['Line 1: its count', (text) => text.split('\r\n')[0]],
  ['Line 1: its total', (text) => text.replace('125050', '125051')],
  ['Line 2: it has 486 bytes', (text) => text.slice(0, -3)],
  ['Line 2: bytes 22–31 (account)', (text) => text.replace('1234567890', '123456789 ')],
  ['Line 3: it is out of sequence', (text) => text + text.split('\r\n')[1]],
  ['Line 3: it is not a D line', (text) => text + text],
])('a damaged file says where: %s', (message, damage) => {
  expect(() => read(damage(textOf(dct)))).toThrow(message);
});
