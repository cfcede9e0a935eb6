import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import {
  ADMIN_ROLE,
  type Input,
  MAX_ROLES,
  type Page,
  type PageQuery,
  Problem,
  type Role,
  type RoleFields,
  type RoleOption,
  roles,
} from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import { AccessChanges, type Changer, covers } from '../../core/access/access-changes';
import { isSensitive, permissionsOf } from '../../core/access/staff-directory';
import { AuditLog } from '../../core/audit/audit-log';
import { changesBetween } from '../../core/audit/changes';
import type { Call } from '../../core/call';
import { Database, literally, type Prisma, type Transaction } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { pageArguments } from '../../core/lists/local-list';
import { mergeEdit } from '../../core/upstream/merge-edit';
import { found } from '../../core/upstream/upstream-writes';

const include = { _count: true } as const;
type Row = Prisma.RoleGetPayload<{ include: typeof include }>;

@Controller()
export class RolesController {
  constructor(
    private readonly db: Database,
    private readonly changes: AccessChanges,
    private readonly audit: AuditLog,
  ) {}

  @Serves(roles.list)
  async list(query: PageQuery, call: Call): Promise<Page<Role>> {
    const part = { contains: literally(query.q ?? ''), mode: 'insensitive' as const };
    const where = { OR: [{ nameEn: part }, { nameTh: part }] };
    const [rows, total] = await Promise.all([
      this.db.role.findMany({ where, include, ...pageArguments(query, 'nameEn') }),
      this.db.role.count({ where }),
    ]);
    return { items: rows.map((row) => toRole(row, call.staff)), total };
  }

  @Serves(roles.options)
  async options(_: object, { staff }: Call): Promise<{ items: RoleOption[] }> {
    const rows = await this.db.role.findMany({ orderBy: { nameEn: 'asc' } });
    return {
      items: rows.map((row) => ({
        id: row.id,
        name: { en: row.nameEn, th: row.nameTh },
        grantable: covers(staff, [row]),
      })),
    };
  }

  @Serves(roles.get)
  async get({ id }: Input<typeof roles.get>, call: Call): Promise<Role> {
    return toRole(found(await this.db.role.findUnique({ where: { id }, include })), call.staff);
  }

  @Serves(roles.create)
  create(fields: RoleFields, call: Call): Promise<Role> {
    return this.changes.make(call, 'roles.manage', async (tx, changer) => {
      if ((await tx.role.count()) >= MAX_ROLES)
        throw new Problem('too-many-roles', { values: { limit: MAX_ROLES } });
      const data = { id: randomUUID(), ...fields };
      await check(tx, changer, data);
      const row = await tx.role.create({ data, include });
      await this.record(tx, call, row, null, fields);
      return toRole(row, changer);
    });
  }

  @Serves(roles.update)
  update(edit: Input<typeof roles.update>, call: Call): Promise<Role> {
    const { id } = edit;
    return this.changes.make(call, 'roles.manage', async (tx, changer) => {
      const before = fieldsOf(await reach(tx, changer, id));
      const after = mergeEdit(before, edit);
      await check(tx, changer, { id, ...after });
      const row = await tx.role.update({ where: { id }, data: after, include });
      await this.record(tx, call, row, before, after);
      return toRole(row, changer);
    });
  }

  @Serves(roles.delete)
  delete({ id }: Input<typeof roles.delete>, call: Call): Promise<void> {
    return this.changes.make(call, 'roles.manage', async (tx, changer) => {
      const row = await reach(tx, changer, id);
      if (row._count.staff > 0) throw new Problem('held-by-staff', { values: { count: row._count.staff } });
      await tx.role.delete({ where: { id } });
      // An entry that only this role saw goes to the admins, since an empty list would show it to all.
      await tx.$executeRaw`UPDATE "MenuEntry" SET "allowedRoles" =
        coalesce(nullif(array_remove("allowedRoles", ${id}), '{}'), ARRAY[${ADMIN_ROLE}]) WHERE ${id} = ANY("allowedRoles")`;
      await this.record(tx, call, row, fieldsOf(row), null);
    });
  }

  private record(
    tx: Transaction,
    call: Call,
    { id, nameEn }: Row,
    before: RoleFields | null,
    after: RoleFields | null,
  ): Promise<void> {
    const { audit: action } = before ? (after ? roles.update : roles.delete) : roles.create;
    return this.audit.record(
      call,
      { action, recordId: id, recordName: nameEn, changes: changesBetween(before, after) },
      tx,
    );
  }
}

function fieldsOf(row: Row): RoleFields {
  const { nameEn, nameTh, passwordOnly } = row;
  return { nameEn, nameTh, passwordOnly, permissions: [...permissionsOf([row])].sort() };
}

function toRole(row: Row, viewer: Changer): Role {
  return { id: row.id, ...fieldsOf(row), staffCount: row._count.staff, editable: !refusal(row, viewer) };
}

function refusal(row: Row, changer: Changer): Problem | undefined {
  if (row.id === ADMIN_ROLE) return new Problem('admin-role');
  if (changer?.roleIds.includes(row.id)) return new Problem('own-access');
  return covers(changer, [row]) ? undefined : new Problem('beyond-own-access');
}

/** The role, if it is this person's to change. */
async function reach(tx: Transaction, changer: Changer, id: string): Promise<Row> {
  const row = found(await tx.role.findUnique({ where: { id }, include }));
  const problem = refusal(row, changer);
  if (problem) throw problem;
  return row;
}

async function check(tx: Transaction, changer: Changer, role: RoleFields & { id: string }): Promise<void> {
  if (!covers(changer, [role])) throw new Problem('beyond-own-access');
  if (role.passwordOnly && isSensitive([role])) throw Problem.field('passwordOnly', 'sensitive-role');
  const others = await tx.role.findMany({ where: { id: { not: role.id } } });
  for (const name of ['nameEn', 'nameTh'] as const) {
    if (others.some((other) => foldForMatching(other[name]) === foldForMatching(role[name])))
      throw Problem.field(name, 'taken');
  }
}
