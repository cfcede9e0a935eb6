import * as z from 'zod';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { instant, oneOf, text } from './core/fields';
import { get } from './core/operation';

export const searchKinds = {
  order: both('Orders', 'คำสั่งซื้อ'),
  transaction: both('Transactions', 'ธุรกรรม'),
  supplier: both('Suppliers', 'ซัพพลายเออร์'),
  grocery: both('Groceries', 'ร้านค้าปลีก'),
  product: both('Products', 'สินค้า'),
};
export type SearchKind = keyof typeof searchKinds;
const kind = oneOf(searchKinds);

const hit = z.object({
  kind,
  id: z.string(),
  name: z.string(),
  /** What tells it from others of that name. */
  detail: z.string().nullable(),
  /** The page that shows it. */
  link: z.string(),
});
export type SearchHit = z.infer<typeof hit>;

export const search = {
  /** The best few of each kind of record that the caller may open, from the index. */
  records: get('/search', {
    permission: 'signed-in',
    input: z.object({ q: text(200).default('') }),
    reply: z.object({
      items: z.array(hit),
      /** The date of the oldest copy that was searched. */
      asOf: instant.nullable(),
      /** The kinds that have not been read whole yet, so that finding nothing proves nothing. */
      incomplete: z.array(kind),
    }),
  }),
};

export const searchFeature: Feature = { operations: search };
