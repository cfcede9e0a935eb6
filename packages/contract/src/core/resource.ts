import type * as z from 'zod';
import type { Permission } from '../permissions';
import { audited } from './audit-action';
import type { Bilingual } from './bilingual';
import { editOf } from './edit';
import { byUpstreamId, upstreamId } from './fields';
import type { ListOperation } from './list';
import type { MenuSeed } from './menu';
import { get, type Operation, patch, post, remove } from './operation';

/** A kind of upstream record that is listed, added and edited, and needs nothing more. */
export interface Resource<
  List extends ListOperation = ListOperation,
  Item extends z.ZodObject = z.ZodObject,
  Fields extends z.ZodRawShape = z.ZodRawShape,
> {
  list: List;
  get: Operation<typeof byUpstreamId, Item>;
  create: Operation<z.ZodObject<Fields>, Item>;
  update: Operation<ReturnType<typeof editOf<Fields>>, Item>;
}

export type Deletable = { delete: Operation<typeof byUpstreamId, z.ZodVoid> };

interface Details<Item, Fields> {
  /** What one of them is called in a sentence. */
  noun: Bilingual;
  write: Permission;
  item: Item;
  fields: Fields;
}

export function resource<List extends ListOperation, Item extends z.ZodObject, Fields extends z.ZodRawShape>(
  list: List,
  { noun, write, item, fields }: Details<Item, z.ZodObject<Fields>>,
): Resource<List, Item, Fields> {
  const { path, record, permission } = list;
  return {
    list,
    get: get(`${path}/:id`, { permission, input: byUpstreamId, reply: item }),
    create: post(path, {
      permission: write,
      audit: audited(`${record}.create`, `add the ${noun.en}`, `เพิ่ม${noun.th}`),
      input: fields,
      reply: item,
    }),
    update: patch(`${path}/:id`, {
      permission: write,
      audit: audited(`${record}.update`, `edit the ${noun.en}`, `แก้ไข${noun.th}`),
      input: editOf(upstreamId, fields),
      reply: item,
    }),
  };
}

export function deletableResource<
  List extends ListOperation,
  Item extends z.ZodObject,
  Fields extends z.ZodRawShape,
>(list: List, details: Details<Item, z.ZodObject<Fields>>): Resource<List, Item, Fields> & Deletable {
  const { noun, write } = details;
  return {
    ...resource(list, details),
    delete: remove(`${list.path}/:id`, {
      permission: write,
      audit: audited(`${list.record}.delete`, `delete the ${noun.en}`, `ลบ${noun.th}`),
      input: byUpstreamId,
    }),
  };
}

/** Several resources as one feature's operations, such as `province.create`. */
export function operationsOf(resources: Record<string, object>): Record<string, Operation> {
  return Object.fromEntries(
    Object.entries(resources).flatMap(([name, operations]) =>
      Object.entries(operations).map(([verb, operation]) => [`${name}.${verb}`, operation]),
    ),
  );
}

/** The menu entry that opens a list. */
export function menuEntryOf(
  { path, title, permission, audit }: ListOperation,
  place: Pick<MenuSeed, 'parent' | 'order' | 'icon' | 'link' | 'list'>,
): MenuSeed {
  return {
    id: path.slice(1),
    title,
    permission: permission as Permission,
    list: audit ? undefined : path,
    ...place,
  };
}
