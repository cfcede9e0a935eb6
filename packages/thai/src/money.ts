import { arabicDigits } from './text';

/** Reads baht such as "1,250.50" or "฿๒๕" as whole satang. Anything finer or ambiguous gives null. */
export function parseBaht(typed: string): number | null {
  const match = /^(-?)฿?\s*(\d{1,13}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.(\d{1,2}))?$/.exec(
    arabicDigits(typed).trim(),
  );
  if (!match) return null;
  const [, sign, baht = '', satang = ''] = match;
  return Number(sign + baht.replaceAll(',', '') + satang.padEnd(2, '0')) || 0;
}

/** Whole satang as the decimal string that the API uses. */
export function bahtText(satang: number): string {
  const digits = String(Math.abs(satang)).padStart(3, '0');
  return `${satang < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}
