import { isList, type ListOperation, operations, type SavedView } from '@talad/contract';
import type { Staff } from '../../core/call';
import type { Prisma } from '../../core/database/database';
import type { SavedView as Row } from '../../generated/client';

/** By path, each list and the id of its operation. */
export const listsByPath = new Map(
  [...operations].flatMap(([id, list]): [string, { id: string; list: ListOperation }][] =>
    isList(list) ? [[list.path, { id, list }]] : [],
  ),
);

export function visibleTo({ id, roleIds }: Staff): Prisma.SavedViewWhereInput {
  return { OR: [{ ownerId: id }, { roleId: { in: roleIds } }] };
}

export function toView(row: Row, staff: Staff): SavedView {
  return { ...row, filters: row.filters as SavedView['filters'], mine: row.ownerId === staff.id };
}
