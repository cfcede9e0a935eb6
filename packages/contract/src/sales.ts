import * as z from 'zod';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { text } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get } from './core/operation';
import { menuEntryOf } from './core/resource';

const optional = z.string().nullable();
const storeCount = z.object({ id: z.string(), salesUser: optional, province: optional, stores: z.number() });
export type StoreCount = z.infer<typeof storeCount>;

const totals = z.array(z.object({ name: optional, stores: z.number() }));

export const sales = {
  list: list('/store-counts', {
    record: 'store-count',
    title: both('Store counts', 'จำนวนร้านค้า'),
    permission: 'surveys.read',
    row: storeCount,
    columns: {
      salesUser: column('Sales user', 'พนักงานขาย', { sortable: true }),
      province: column('Province', 'จังหวัด', { sortable: true }),
      stores: column('Stores', 'จำนวนร้าน', { kind: 'integer', sortable: true }),
    },
  }),
  /** The list's rows added up each way, the largest first. */
  totals: get('/store-counts/totals', {
    permission: 'surveys.read',
    input: z.object({ q: text(200).optional() }),
    reply: z.object({ salesUser: totals, province: totals }),
  }),
};

export const salesFeature: Feature = {
  operations: sales,
  menu: [menuEntryOf(sales.list, { parent: sections.sales, order: 10, icon: 'chart', link: '/sales' })],
};
