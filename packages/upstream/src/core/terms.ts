import { bangkokDay } from '@talad/thai';
import * as z from 'zod';
import * as figures from './figures';

// The amounts and days of coupons, promotions, packages and campaigns. Each is null where a reply lacks it.

function orNull<Value extends z.ZodType>(
  value: Value,
): z.ZodType<z.output<Value> | null, z.input<Value> | null | undefined> {
  return value.nullable().default(null) as never;
}

export const count = orNull(z.int());
export const baht = orNull(figures.baht);
export const instant = orNull(figures.moment);
export const day = orNull(
  z
    .string()
    .overwrite((given) => (given.includes(':') ? given : `${given} 00:00`))
    .pipe(figures.moment)
    .transform((time) => bangkokDay(time)),
);

export const moment = z.iso.datetime({ offset: true });

export function firstMoment(firstDay: string): string {
  return `${firstDay}T00:00:00+07:00`;
}

export function lastMoment(lastDay: string): string {
  return `${lastDay}T23:59:59+07:00`;
}
