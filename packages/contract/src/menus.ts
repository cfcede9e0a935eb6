import * as z from 'zod';
import { menuItem } from './auth';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import { editOf } from './core/edit';
import type { Feature } from './core/feature';
import { requiredText } from './core/fields';
import { column, list } from './core/list';
import { menuIcons, sections } from './core/menu';
import { get, patch } from './core/operation';
import { roleId, roleIds } from './roles';

const permission = 'menus.manage';

const entry = z.object({
  id: z.string(),
  parentId: z.string().nullable(),
  titleEn: z.string(),
  titleTh: z.string(),
  icon: z.string(),
  /** Empty for every role. */
  allowedRoles: z.array(z.string()),
  link: z.string().nullable(),
  /** The roles that can open its page, whatever the menu shows. Null for a section, and for a page open to all. */
  openTo: z.array(z.string()).nullable(),
});
export type MenuEntry = z.infer<typeof entry>;

const menuFields = z.strictObject({
  titleEn: requiredText(60),
  titleTh: requiredText(60),
  icon: z.enum(menuIcons),
  allowedRoles: roleIds,
});

export const menus = {
  /** In the drawer's order, each main entry before its sub entries. */
  list: list('/menus', {
    record: 'menu',
    title: both('Menus', 'เมนู'),
    permission,
    row: entry,
    columns: {
      titleEn: column('English title', 'ชื่อภาษาอังกฤษ'),
      titleTh: column('Thai title', 'ชื่อภาษาไทย'),
      icon: column('Icon', 'ไอคอน', { hidden: true }),
      link: column('Page', 'หน้า'),
      allowedRoles: column('Shown to', 'แสดงแก่', { kind: 'json' }),
      openTo: column('Who can open it', 'ผู้ที่เปิดได้จริง', { kind: 'json' }),
    },
  }),
  preview: get('/menus/preview', {
    permission,
    input: z.object({ roleId }),
    reply: z.object({ items: z.array(menuItem) }),
  }),
  update: patch('/menus/:id', {
    permission,
    audit: audited('menu.update', 'edit the menu entry', 'แก้ไขเมนู'),
    input: editOf(z.string().regex(/^[\w-]{1,64}$/), menuFields),
  }),
};

export const menuFeature: Feature = {
  operations: menus,
  menu: [
    {
      id: 'menus',
      parent: sections.access,
      order: 40,
      icon: 'list',
      title: menus.list.title,
      link: '/Menu',
      permission,
    },
  ],
};
