import * as z from 'zod';
import { lookupNames } from './codes';
import type { Feature } from './core/feature';
import { upstreamId } from './core/fields';
import { get } from './core/operation';

const lookupName = z.enum(lookupNames);
export type LookupName = z.infer<typeof lookupName>;

export { preloadedLookups } from './codes';

const lookupItem = z.object({
  id: z.string(),
  name: z.string(),
  parentId: z.string().optional(),
  code: z.string().optional(),
  /** False for one that should not be newly chosen. */
  active: z.boolean().optional(),
});
export type LookupItem = z.infer<typeof lookupItem>;

export const lookups = {
  /** A whole short list from the cache, for pickers and labels. */
  get: get('/lookups/:name', {
    permission: 'signed-in',
    input: z.object({ name: lookupName, parentId: upstreamId.optional() }),
    reply: z.object({ items: z.array(lookupItem) }),
  }),
};

export const lookupFeature: Feature = { operations: lookups };
