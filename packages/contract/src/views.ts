import * as z from 'zod';
import { audited } from './core/audit-action';
import type { Feature } from './core/feature';
import { byId, exactText, requiredText } from './core/fields';
import { get, post, remove } from './core/operation';

const view = z.object({
  id: z.string(),
  /** The path of its list, such as `/orders`. */
  list: z.string(),
  name: z.string(),
  filters: z.record(z.string(), z.string()),
  columns: z.array(z.string()),
  roleId: z.string().nullable(),
  owner: z.string(),
  mine: z.boolean(),
});
export type SavedView = z.infer<typeof view>;

export const views = {
  /** The caller's own and those shared with their roles, on lists that they may read. */
  list: get('/views', {
    permission: 'signed-in',
    input: z.object({ list: exactText(200).optional() }),
    reply: z.object({ items: z.array(view) }),
  }),
  /** Replaces the caller's view of that name on that list. */
  save: post('/views', {
    permission: 'signed-in',
    audit: audited('view.save', 'save the view', 'บันทึกมุมมอง'),
    input: z.strictObject({
      list: exactText(200),
      name: requiredText(80),
      filters: z.record(exactText(64), exactText(200)).default({}),
      columns: z.array(exactText(64)).min(1).max(100),
      roleId: exactText(100).nullable().default(null),
    }),
    reply: view,
  }),
  delete: remove('/views/:id', {
    permission: 'signed-in',
    audit: audited('view.delete', 'delete the view', 'ลบมุมมอง'),
    input: byId,
  }),
};

export const viewFeature: Feature = { operations: views };
