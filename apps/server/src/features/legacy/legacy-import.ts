import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { MAX_ROLES, menus, Problem, roles, staff, staffActions } from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import { everyPage, type LegacyMenu, staffCalls, withSecondPass } from '@talad/upstream';
import { AccessChanges } from '../../core/access/access-changes';
import { type AuditEvent, AuditLog } from '../../core/audit/audit-log';
import { changesBetween } from '../../core/audit/changes';
import type { Call } from '../../core/call';
import type { Transaction } from '../../core/database/database';
import { FileStore } from '../../core/files/file-store';
import { Upstream } from '../../core/upstream/upstream';
import { allowedRoles, matchMenus, newNames } from './legacy-plan';

export interface LegacyReport {
  positions: string[];
  roles: string[];
  menus: string[];
  unmatchedMenus: string[];
  logRows: number;
}

interface Plan extends Omit<LegacyReport, 'logRows'> {
  events: AuditEvent[];
  store: () => Promise<void>;
}

/** Brings positions, menus and the staff log over from the old back office. */
@Injectable()
export class LegacyImport {
  constructor(
    private readonly upstream: Upstream,
    private readonly changes: AccessChanges,
    private readonly files: FileStore,
    private readonly audit: AuditLog,
  ) {}

  async run(call: Call, { dryRun }: { dryRun: boolean }): Promise<LegacyReport> {
    const [mains, subs, positions, log] = await Promise.all([
      this.upstream.send(staffCalls.mainMenus, undefined, call),
      this.upstream.send(staffCalls.subMenus, undefined, call),
      this.upstream.send(staffCalls.positions, undefined, call),
      this.upstream.send(staffCalls.log, { page: 1, pageSize: 1 }, call),
    ]);
    const archive = dryRun ? undefined : await withSecondPass(() => this.archiveLog(call));
    return this.changes.make(call, 'roles.manage', async (tx) => {
      const { events, store, ...report } = await plan(
        tx,
        mains,
        subs,
        positions.map(({ name }) => name),
      );
      if (archive) {
        const { id, name, rows } = archive;
        await store();
        await tx.file.update({ where: { id }, data: { ready: true, rows } });
        events.push({ action: staffActions.archiveLog, recordId: id, recordName: name, facts: { rows } });
        await this.audit.recordAll(call, events, tx);
      }
      return { ...report, logRows: archive?.rows ?? log.total };
    });
  }

  private async archiveLog(call: Call): Promise<{ id: string; name: string; rows: number }> {
    const pages = everyPage(this.upstream.pages(staffCalls.log, {}, call));
    let rows = 0;
    async function* lines(): AsyncGenerator<Buffer> {
      for await (const { items } of pages) {
        rows += items.length;
        yield Buffer.from(items.map(({ entry }) => `${JSON.stringify(entry)}\n`).join(''));
      }
    }
    const name = `Old_staff_log_${bangkokDay(Date.now())}.jsonl`;
    // Nobody knows what the old log holds, so it is treated as unmasked personal data.
    const permissions = ['audit.read' as const, 'personal.export' as const];
    const file = {
      ownerId: null,
      kind: 'archive' as const,
      name,
      contentType: 'application/jsonl',
      permissions,
      expiresAt: null,
    };
    return { id: await this.files.write(file, lines()), name, rows };
  }
}

async function plan(
  tx: Transaction,
  mains: LegacyMenu[],
  subs: LegacyMenu[],
  oldPositions: string[],
): Promise<Plan> {
  const knownPositions = (await tx.position.findMany()).map(({ name }) => name);
  const positions = newNames(oldPositions, knownPositions).map((name) => ({ id: randomUUID(), name }));

  const knownRoles = await tx.role.findMany();
  const added = newNames(
    [...mains, ...subs].flatMap((menu) => menu.allowedroles ?? []),
    knownRoles.flatMap((role) => [role.nameEn, role.nameTh]),
  ).map((name) => ({ id: randomUUID(), nameEn: name, nameTh: name, permissions: [] }));
  const everyRole = [...knownRoles, ...added];
  if (everyRole.length > MAX_ROLES) throw new Problem('too-many-roles', { values: { limit: MAX_ROLES } });

  const { matched, unmatched } = matchMenus(mains, subs);
  const named = <Entry extends { allowedRoles: string[] }>(entry: Entry): Entry => ({
    ...entry,
    allowedRoles: everyRole.filter(({ id }) => entry.allowedRoles.includes(id)).map((role) => role.nameEn),
  });
  const edits = (await tx.menuEntry.findMany()).flatMap((entry) => {
    const old = matched.find(({ id }) => id === entry.id);
    if (!old) return [];
    const { titleEn = entry.titleEn, titleTh = entry.titleTh, icon = entry.icon } = old;
    const data = { titleEn, titleTh, icon, allowedRoles: allowedRoles(old.roleNames, everyRole) };
    const changes = changesBetween(named(entry), named(data));
    return changes.length > 0 ? { id: entry.id, data, changes } : [];
  });

  return {
    positions: positions.map(({ name }) => name),
    roles: added.map((role) => role.nameEn),
    menus: edits.map(({ data }) => `${data.titleEn} (${named(data).allowedRoles.join(', ') || 'everyone'})`),
    unmatchedMenus: unmatched,
    events: [
      ...positions.map(({ id, name }) => ({
        action: staff.createPosition.audit,
        recordId: id,
        recordName: name,
      })),
      ...added.map(({ id, nameEn }) => ({ action: roles.create.audit, recordId: id, recordName: nameEn })),
      ...edits.map(({ id, data, changes }) => ({
        action: menus.update.audit,
        recordId: id,
        recordName: data.titleEn,
        changes,
      })),
    ],
    async store() {
      await tx.position.createMany({ data: positions });
      await tx.role.createMany({ data: added });
      for (const { id, data } of edits) await tx.menuEntry.update({ where: { id }, data });
    },
  };
}
