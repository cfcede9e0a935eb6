import { Controller } from '@nestjs/common';
import { type Input, type PageQuery, Problem, type Reply, staff } from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import { AccessChanges } from '../../core/access/access-changes';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, literally } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { pageArguments } from '../../core/lists/local-list';
import { found } from '../../core/upstream/upstream-writes';

@Controller()
export class PositionsController {
  constructor(
    private readonly db: Database,
    private readonly changes: AccessChanges,
    private readonly audit: AuditLog,
  ) {}

  @Serves(staff.positions)
  async list(query: PageQuery): Promise<Reply<typeof staff.positions>> {
    const where = { name: { contains: literally(query.q ?? ''), mode: 'insensitive' as const } };
    const [rows, total] = await Promise.all([
      this.db.position.findMany({ where, include: { _count: true }, ...pageArguments(query, 'name') }),
      this.db.position.count({ where }),
    ]);
    return { items: rows.map((row) => ({ ...row, staffCount: row._count.staff })), total };
  }

  @Serves(staff.createPosition)
  create(
    { name }: Input<typeof staff.createPosition>,
    call: Call,
  ): Promise<Reply<typeof staff.createPosition>> {
    return this.changes.make(call, 'staff.manage', async (tx) => {
      const taken = (await tx.position.findMany()).map((position) => foldForMatching(position.name));
      if (taken.includes(foldForMatching(name))) throw Problem.field('name', 'taken');
      const { id } = await tx.position.create({ data: { name } });
      await this.audit.record(
        call,
        { action: staff.createPosition.audit, recordId: id, recordName: name },
        tx,
      );
      return { id, name, staffCount: 0 };
    });
  }

  @Serves(staff.deletePosition)
  delete({ id }: Input<typeof staff.deletePosition>, call: Call): Promise<void> {
    return this.changes.make(call, 'staff.manage', async (tx) => {
      const { name, _count } = found(
        await tx.position.findUnique({ where: { id }, include: { _count: true } }),
      );
      if (_count.staff > 0) throw new Problem('held-by-staff', { values: { count: _count.staff } });
      await tx.position.delete({ where: { id } });
      await this.audit.record(call, { recordId: id, recordName: name }, tx);
    });
  }
}
