import * as z from 'zod';
import { get } from './core/operation';

const lookupName = z.enum(['brands', 'supplier-business-types']);
export type LookupName = z.infer<typeof lookupName>;

/** Those that the console fetches when it starts. */
export const preloadedLookups: LookupName[] = ['brands'];

const lookupItem = z.object({ id: z.string(), name: z.string(), parentId: z.string().optional() });
export type LookupItem = z.infer<typeof lookupItem>;

export const lookups = {
  /** A whole short list from the cache, for pickers and labels. */
  get: get('/lookups/:name', {
    permission: 'signed-in',
    input: z.object({ name: lookupName }),
    reply: z.object({ items: z.array(lookupItem) }),
  }),
};
