import { ScureBase32Plugin } from 'otplib';
import { stepOfCode } from '../src/features/auth/totp';

const secret = new ScureBase32Plugin().encode(new TextEncoder().encode('12345678901234567890'));

// RFC 6238, appendix B, SHA-1. Six digits are the last six of its eight.
test.each([
  [59, 0x1, '94287082'],
  [1111111109, 0x23523ec, '07081804'],
  [1111111111, 0x23523ed, '14050471'],
  [1234567890, 0x273ef07, '89005924'],
  [2000000000, 0x3f940aa, '69279037'],
  [20000000000, 0x27bc86aa, '65353130'],
])('at %i s the code belongs to step %i', async (seconds, step, code) => {
  expect(await stepOfCode(secret, code.slice(2), seconds * 1000)).toBe(step);
});

test('a code is good from one step before its own to one step after', async () => {
  const start = 0x273ef07 * 30;
  const steps = await Promise.all(
    [-31, -30, 59, 60].map((offset) => stepOfCode(secret, '005924', (start + offset) * 1000)),
  );
  expect(steps).toEqual([undefined, 0x273ef07, 0x273ef07, undefined]);
});

test.each(['', '12345', '1234567', 'abcdef'])('"%s" is no code', async (code) => {
  expect(await stepOfCode(secret, code)).toBeUndefined();
});
