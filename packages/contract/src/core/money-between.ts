import type * as z from 'zod';
import { money } from './fields';

/** An amount within bounds, given in baht. */
export function moneyBetween(minimum: number, maximum: number): z.ZodString {
  return money.superRefine((input, context) => {
    if (Number(input) < minimum) context.addIssue({ code: 'too_small', origin: 'number', minimum, input });
    if (Number(input) > maximum) context.addIssue({ code: 'too_big', origin: 'number', maximum, input });
  });
}
