import { bahtText, mendThai, parseBaht, parseDay } from '@talad/thai';
import * as z from 'zod';

// Control characters and half surrogates, which Postgres, XML or a URL would refuse or damage.
const PRINTABLE = /^[^\p{Cc}\p{Cs}]*$/u;

/** One line, exactly as it was given. */
export function exactText(max: number): z.ZodString {
  return z.string().max(max, { abort: true }).regex(PRINTABLE, 'control-character');
}

/** One typed line: trimmed, and with Thai look-alikes respelt so that it can be found again. */
export function text(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(max, { abort: true })
    .overwrite((typed) => mendThai(typed).trim())
    .regex(PRINTABLE, 'control-character');
}

export function requiredText(max: number): z.ZodString {
  return text(max).min(1);
}

/** The codes of a set of labels. */
export function oneOf<Code extends string>(labels: Record<Code, unknown>): z.ZodEnum<{ [Key in Code]: Key }> {
  return z.enum(Object.keys(labels) as Code[]);
}

/** Upstream's ids are text to us, whatever they are to it. */
export const upstreamId = z.string().regex(/^[\w-]{1,64}$/);
export const byUpstreamId = z.object({ id: upstreamId });
export const byId = z.object({ id: z.uuid() });

/** A moment, in ISO 8601. */
export const instant = z.string().meta({ format: 'date-time' });

/** A Bangkok day, typed in either era and read as a Gregorian YYYY-MM-DD. */
export const day = z
  .string()
  .max(20, { abort: true })
  .refine((typed) => parseDay(typed) !== null, 'not-a-day')
  .overwrite((typed) => parseDay(typed) ?? typed);

export const imageUrl = exactText(2000).check(z.url({ protocol: /^https?$/ }));

/** Several typed lines. */
export function longText(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(max, { abort: true })
    .regex(/^(?:[^\p{Cc}\p{Cs}]|[\t\n\r])*$/u, 'control-character');
}

/** Baht as typed, read as a decimal string with two places, and never below zero. */
export const money = z
  .string()
  .max(30, { abort: true })
  .refine((typed) => (parseBaht(typed) ?? -1) >= 0, { error: 'not-an-amount', abort: true })
  .overwrite((typed) => bahtText(parseBaht(typed) ?? 0));
