import fc from 'fast-check';
import * as thai from '../src';

describe('text', () => {
  test.each([
    ['น\u0E4D\u0E49\u0E32', 'น้ำ'],
    ['น\u0E49\u0E4D\u0E32', 'น้ำ'],
    ['กาเเฟ', 'กาแฟ'],
    ['ท\u0E48\u0E35', 'ที่'],
    ['ข\u0E49\u0E49าว', 'ข้าว'],
    ['น้ำ\u200Bปลา ', 'น้ำปลา'],
    ['A๔', 'a4'],
  ])('%s matches %s', (typed, meant) => {
    expect(thai.foldForMatching(typed)).toBe(meant);
  });

  test('marks keep words apart', () => {
    const words = ['ข้าว', 'ขาว', 'ข่าว', 'หมี่', 'หมู', 'กุ้ง', 'ซีอิ๊ว', 'สิทธิ์'];
    expect(words.map(thai.foldForMatching)).toEqual(words);
  });

  test('sorts as a Thai dictionary does', () => {
    expect(['ฮอลล์', 'ไข่', 'ขนม', 'เกลือ', 'กุ้ง'].sort(thai.compareThai).join(' ')).toBe('กุ้ง เกลือ ขนม ไข่ ฮอลล์');
  });

  test('cuts between graphemes', () => {
    expect(thai.firstGraphemes('น้ำดื่ม', 2)).toBe('น้ำดื่');
    expect(thai.firstGraphemes('น้ำดื่ม', 3)).toBe('น้ำดื่ม');
  });
});

describe('dates', () => {
  test.each([
    ['15/04/2570', '2027-04-15'],
    ['๑๕/๔/๒๕๗๐', '2027-04-15'],
    ['2027/04/15', '2027-04-15'],
    ['29/02/2571', '2028-02-29'],
    ['29/02/2570', null],
    ['04/15/2027', null],
    ['15/04/70', null],
  ])('%s is %s', (typed, day) => {
    expect(thai.parseDay(typed)).toBe(day);
  });

  test('a day runs from midnight to midnight in Bangkok', () => {
    expect(thai.bangkokDateTime('2027-01-01T17:30:00Z')).toBe('2027-01-02 00:30:00');
    expect(thai.startOfDay('2027-01-02').toISOString()).toBe('2027-01-01T17:00:00.000Z');
    expect(thai.startOfNextDay('2027-01-02').toISOString()).toBe('2027-01-02T17:00:00.000Z');
    expect(thai.addDays('2028-03-01', -1)).toBe('2028-02-29');
  });
});

describe('ids', () => {
  test('the check digit decides', () => {
    expect(['1234567890121', '0105556000017', '1234567890122', '123'].map(thai.isValidId)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('ids and phones are grouped, unless masked', () => {
    expect(['0105556000017', '•••••••••0017', 'AB12'].map(thai.formatId)).toEqual([
      '0-1055-56000-01-7',
      '•••••••••0017',
      'AB12',
    ]);
    expect(['0812345678', '021234567', '053123456'].map(thai.formatPhone)).toEqual([
      '081-234-5678',
      '02-123-4567',
      '053-123-456',
    ]);
  });
});

describe('money', () => {
  test.each([
    ['1,250.5', 125_050],
    ['฿๒๕', 2500],
    ['-0.07', -7],
    ['1.005', null],
    ['12,50', null],
    ['', null],
  ])('%s is %s satang', (typed, satang) => {
    expect(thai.parseBaht(typed)).toBe(satang);
  });

  test('every amount survives being written and read', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: -1e14, max: 1e14 }),
        (satang) => thai.parseBaht(thai.bahtText(satang)) === satang,
      ),
      { seed: 1 },
    );
  });
});

test('the 18 banks have distinct codes', () => {
  expect(new Set(thai.banks.map((bank) => bank.code)).size).toBe(18);
});

test('a line breaks between words, and never parts one from its punctuation', () => {
  expect(thai.unbreakable('ข้าวไก่ 1000 มล. (ใหม่) ฿25')).toEqual([
    'ข้าว',
    'ไก่ ',
    '1000 ',
    'มล. ',
    '(ใหม่) ',
    '฿25',
  ]);
});
