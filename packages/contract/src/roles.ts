import * as z from 'zod';
import { audited } from './core/audit-action';
import { bilingual, both } from './core/bilingual';
import { editOf } from './core/edit';
import type { Feature } from './core/feature';
import { requiredText } from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get, patch, post, remove } from './core/operation';
import { allPermissions } from './permissions';

/** All of them fit one page of the matrix. */
export const MAX_ROLES = 200;
const permission = 'roles.manage';

/** Sorted and without repeats, so that the order of ticking is not an edit. */
function setOf<Item extends z.ZodType<string, string>>(item: Item, max: number): z.ZodArray<Item> {
  return z
    .array(item)
    .max(max)
    .overwrite((items) => [...new Set(items)].sort());
}

export const roleId = z.string().regex(/^[\w-]{1,64}$/);
export const roleIds = setOf(roleId, MAX_ROLES);
const byRoleId = z.object({ id: roleId });

const role = z.object({
  id: z.string(),
  nameEn: z.string(),
  nameTh: z.string(),
  permissions: z.array(z.enum(allPermissions)),
  passwordOnly: z.boolean(),
  staffCount: z.number(),
  /** False for the admin role, the caller's own roles, and those with a permission that the caller lacks. */
  editable: z.boolean(),
});
export type Role = z.infer<typeof role>;

const roleFields = z.strictObject({
  nameEn: requiredText(60),
  nameTh: requiredText(60),
  permissions: setOf(z.enum(allPermissions), allPermissions.length),
  passwordOnly: z.boolean().default(false),
});
export type RoleFields = z.infer<typeof roleFields>;

const roleOption = z.object({ id: z.string(), name: bilingual, grantable: z.boolean() });
export type RoleOption = z.infer<typeof roleOption>;

export const roles = {
  list: list('/roles', {
    record: 'role',
    title: both('Roles', 'บทบาท'),
    permission,
    row: role,
    columns: {
      nameEn: column('English name', 'ชื่อภาษาอังกฤษ'),
      nameTh: column('Thai name', 'ชื่อภาษาไทย'),
      permissions: column('Permissions', 'สิทธิ์', { kind: 'json' }),
      passwordOnly: column('Password only', 'ใช้รหัสผ่านอย่างเดียว'),
      staffCount: column('Staff', 'จำนวนพนักงาน', { kind: 'integer' }),
    },
  }),
  /** Names for pickers, and whether the caller holds everything that each role does. */
  options: get('/roles/options', {
    permission: 'signed-in',
    reply: z.object({ items: z.array(roleOption) }),
  }),
  get: get('/roles/:id', { permission, input: byRoleId, reply: role }),
  create: post('/roles', {
    permission,
    recentCode: true,
    audit: audited('role.create', 'create the role', 'สร้างบทบาท'),
    input: roleFields,
    reply: role,
  }),
  update: patch('/roles/:id', {
    permission,
    recentCode: true,
    audit: audited('role.update', 'edit the role', 'แก้ไขบทบาท'),
    input: editOf(roleId, roleFields),
    reply: role,
  }),
  delete: remove('/roles/:id', {
    permission,
    recentCode: true,
    audit: audited('role.delete', 'delete the role', 'ลบบทบาท'),
    input: byRoleId,
  }),
};

export const roleFeature: Feature = {
  operations: roles,
  menu: [
    {
      id: 'roles',
      parent: sections.access,
      order: 30,
      icon: 'shield',
      title: roles.list.title,
      link: '/role',
      permission,
    },
  ],
};
