import { bahtText, bangkokDateTime } from '@talad/thai';
import * as z from 'zod';

/** Baht, as a number or a decimal string, read as our decimal string. Finer than a satang is rounded. */
export const baht = z.union([z.number(), z.string()]).transform((given, context) => {
  const satang =
    typeof given === 'number' || /^-?\d+(\.\d+)?$/.test(given) ? Number(given) * 100 : Number.NaN;
  // The small addition keeps 1.005, which a float holds as 1.00499…, a half.
  const whole = Math.sign(satang) * Math.round(Math.abs(satang) + 1e-6);
  if (Number.isSafeInteger(whole)) return bahtText(whole);
  context.addIssue('Not an amount of baht');
  return z.NEVER;
});

const MOMENT = /^(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?$/;

/** A date and time. Assumed: one with no offset is on Bangkok's clock, whatever our own zone. */
export const moment = z.string().transform((given, context) => {
  const [, year, month, day, time, zone = '+07:00'] = MOMENT.exec(given) ?? [];
  const at = year ? Date.parse(`${year}-${month}-${day}T${time}${zone}`) : Number.NaN;
  if (!Number.isNaN(at)) return new Date(at).toISOString();
  context.addIssue('Not a date and time');
  return z.NEVER;
});

/** The form of a date filter: YYYY/MM/DD HH:mm:ss. */
export const filterTime = z.string().regex(/^\d{4}\/\d\d\/\d\d \d\d:\d\d:\d\d$/);

export function toFilterTime(at: Date): string {
  return bangkokDateTime(at).replaceAll('-', '/');
}
