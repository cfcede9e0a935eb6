import { Controller } from '@nestjs/common';
import {
  type Input,
  type MenuEntry,
  type MenuItem,
  menus,
  type Page,
  type PageQuery,
  Problem,
} from '@talad/contract';
import { AccessChanges } from '../../core/access/access-changes';
import { drawerFor, iconOf, inOrder, seedOf } from '../../core/access/drawer';
import { permissionsOf } from '../../core/access/staff-directory';
import { AuditLog } from '../../core/audit/audit-log';
import { changesBetween } from '../../core/audit/changes';
import type { Call } from '../../core/call';
import { Database } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { pageOfRows } from '../../core/lists/whole-list';
import { mergeEdit } from '../../core/upstream/merge-edit';
import { found } from '../../core/upstream/upstream-writes';

@Controller()
export class MenusController {
  constructor(
    private readonly db: Database,
    private readonly changes: AccessChanges,
    private readonly audit: AuditLog,
  ) {}

  @Serves(menus.list)
  async list(query: PageQuery): Promise<Page<MenuEntry>> {
    const [stored, roles] = await Promise.all([
      this.db.menuEntry.findMany(),
      this.db.role.findMany({ orderBy: { nameEn: 'asc' } }),
    ]);
    const entries = inOrder(stored);
    const items = entries
      .filter((entry) => entry.parentId === null)
      .flatMap((main) => [main, ...entries.filter((entry) => entry.parentId === main.id)])
      .map((entry) => {
        const { link = null, permission = 'signed-in' } = seedOf(entry.id) ?? {};
        const openTo =
          permission === 'signed-in' ? null : roles.filter((role) => permissionsOf([role]).has(permission));
        return { ...entry, icon: iconOf(entry), link, openTo: openTo && openTo.map((role) => role.id) };
      });
    return pageOfRows(items, query, (entry) => [entry.titleEn, entry.titleTh]);
  }

  @Serves(menus.preview)
  async preview({ roleId }: Input<typeof menus.preview>): Promise<{ items: MenuItem[] }> {
    const [entries, role] = await Promise.all([
      this.db.menuEntry.findMany(),
      this.db.role.findUnique({ where: { id: roleId } }),
    ]);
    return { items: drawerFor({ roleIds: [roleId], permissions: permissionsOf([found(role)]) }, entries) };
  }

  @Serves(menus.update)
  update(edit: Input<typeof menus.update>, call: Call): Promise<void> {
    const { id } = edit;
    return this.changes.make(call, 'menus.manage', async (tx) => {
      const entry = found(await tx.menuEntry.findUnique({ where: { id } }));
      const before = {
        titleEn: entry.titleEn,
        titleTh: entry.titleTh,
        icon: iconOf(entry),
        allowedRoles: entry.allowedRoles,
      };
      const after = mergeEdit(before, edit);
      const names = new Map((await tx.role.findMany()).map((role) => [role.id, role.nameEn]));
      if (after.allowedRoles.some((role) => !names.has(role)))
        throw Problem.field('to.allowedRoles', 'invalid');
      await tx.menuEntry.update({ where: { id }, data: after });
      const named = (fields: typeof before): object => ({
        ...fields,
        allowedRoles: fields.allowedRoles.map((role) => names.get(role)),
      });
      const changes = changesBetween(named(before), named(after));
      await this.audit.record(
        call,
        { action: menus.update.audit, recordId: id, recordName: after.titleEn, changes },
        tx,
      );
    });
  }
}
