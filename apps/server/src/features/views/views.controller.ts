import { Controller } from '@nestjs/common';
import { fieldErrorsOf, type Input, Problem, type SavedView, views } from '@talad/contract';
import { compareThai } from '@talad/thai';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, Prisma } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { found } from '../../core/upstream/upstream-writes';
import { permissionsToRead } from '../exports/exports';
import { listsByPath, toView, visibleTo } from './saved-views';

const MAX_VIEWS = 200;

@Controller()
export class ViewsController {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
  ) {}

  @Serves(views.list)
  async list({ list }: Input<typeof views.list>, { staff }: Call): Promise<{ items: SavedView[] }> {
    const rows = await this.db.savedView.findMany({
      where: { list: list ?? Prisma.skip, ...visibleTo(staff) },
    });
    const readable = rows.filter((row) => {
      const known = listsByPath.get(row.list);
      return known && permissionsToRead(known.list).every((permission) => staff.permissions.has(permission));
    });
    return { items: readable.map((row) => toView(row, staff)).sort((a, b) => compareThai(a.name, b.name)) };
  }

  @Serves(views.save)
  save(view: Input<typeof views.save>, call: Call): Promise<SavedView> {
    const { list, name, filters, columns, roleId } = view;
    const known = listsByPath.get(list);
    if (!known) throw Problem.field('list', 'invalid');
    call.require(...permissionsToRead(known.list));
    const { error } = known.list.export.input.safeParse(
      { format: 'csv', filters, columns },
      { reportInput: true },
    );
    if (error) throw new Problem('invalid-input', { fields: fieldErrorsOf(error) });

    const { id: ownerId, username: owner } = call.staff;
    return this.db.$transaction(async (tx) => {
      if (roleId !== null && !(await tx.role.count({ where: { id: roleId } })))
        throw Problem.field('roleId', 'invalid');
      const saved = await tx.savedView.upsert({
        where: { ownerId_list_name: { ownerId, list, name } },
        create: { ...view, ownerId, owner },
        update: view,
      });
      if ((await tx.savedView.count({ where: { ownerId } })) > MAX_VIEWS)
        throw new Problem('too-many-saved', { values: { limit: MAX_VIEWS } });
      await this.audit.record(call, { recordId: saved.id, recordName: name, facts: { list, roleId } }, tx);
      return toView(saved, call.staff);
    });
  }

  @Serves(views.delete)
  async delete({ id }: Input<typeof views.delete>, call: Call): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const { name, list } = found(await tx.savedView.findFirst({ where: { id, ownerId: call.staff.id } }));
      await tx.savedView.deleteMany({ where: { id } });
      await this.audit.record(call, { recordId: id, recordName: name, facts: { list } }, tx);
    });
  }
}
