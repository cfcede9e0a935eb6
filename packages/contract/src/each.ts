import * as z from 'zod';
import type { Failure } from './core/errors';

/** The reply to several writes that were asked for at once, each of which succeeds or fails alone. */
export const eachResult = z.object({
  items: z.array(z.object({ id: z.string(), failure: z.custom<Failure>().nullable() })),
});
export type EachResult = z.infer<typeof eachResult>;
