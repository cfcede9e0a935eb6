import { arabicDigits } from '@talad/thai';

/** A number, null when empty, or the text itself when that is no number, for a schema to refuse. */
export function readNumber(typed: string): number | string | null {
  const digits = arabicDigits(typed).trim();
  if (digits === '') return null;
  return /^-?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?$/.test(digits) ? Number(digits.replaceAll(',', '')) : typed;
}
