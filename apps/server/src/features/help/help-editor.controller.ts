import { Controller } from '@nestjs/common';
import { help, type HelpEntry, type HelpFields, type Input, Problem } from '@talad/contract';
import { brandCalls } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import { changesBetween } from '../../core/audit/changes';
import type { Call } from '../../core/call';
import { Database, type Transaction } from '../../core/database/database';
import { uploadOf } from '../../core/http/request';
import { type Http, Serves } from '../../core/http/serves';
import { Images } from '../../core/images/images';
import { mergeEdit } from '../../core/upstream/merge-edit';
import { found } from '../../core/upstream/upstream-writes';
import { Vault } from '../../core/vault';
import { HelpStore, IN_ORDER, toEntry } from './help-store';

function fieldsOf({ parentId, titleEn, titleTh, bodyEn, bodyTh, state }: HelpFields): HelpFields {
  return { parentId, titleEn, titleTh, bodyEn, bodyTh, state };
}

@Controller()
export class HelpEditorController {
  constructor(
    private readonly db: Database,
    private readonly store: HelpStore,
    private readonly audit: AuditLog,
    private readonly images: Images,
    private readonly vault: Vault,
  ) {}

  @Serves(help.create)
  async create(entry: Input<typeof help.create>, call: Call): Promise<HelpEntry> {
    const derived = await this.store.derive(entry);
    const requestKey = this.vault.digest(`${call.staff.id} ${call.idempotencyKey ?? call.requestId}`);
    return this.inTurn(async (tx) => {
      const earlier = await tx.helpEntry.findUnique({ where: { requestKey } });
      if (earlier) {
        if (changesBetween(earlier, entry).length > 0) throw new Problem('key-reused');
        call.recorded = true;
        return toEntry(earlier);
      }
      const position = await this.store.lastPosition(tx, entry);
      const created = await tx.helpEntry.create({ data: { ...entry, ...derived, position, requestKey } });
      const changes = changesBetween(null, entry).filter(({ to }) => to !== '');
      await this.audit.record(call, { recordId: created.id, recordName: entry.titleEn, changes }, tx);
      return toEntry(created);
    });
  }

  @Serves(help.update)
  update({ id, ...edit }: Input<typeof help.update>, call: Call): Promise<HelpEntry> {
    return this.inTurn(async (tx) => {
      const current = found(await tx.helpEntry.findUnique({ where: { id } }));
      const fields = mergeEdit(fieldsOf(current), edit);
      const merged = { ...current, ...fields };
      const moved = fields.parentId !== current.parentId;
      const position = moved ? await this.store.lastPosition(tx, merged, 'to.') : current.position;
      const data = {
        ...fields,
        ...(await this.store.derive(merged, 'to.')),
        position,
        updatedAt: new Date(),
      };
      const changes = changesBetween(current, fields);
      await this.audit.record(call, { recordId: id, recordName: fields.titleEn, changes }, tx);
      return toEntry(changes.length > 0 ? await tx.helpEntry.update({ where: { id }, data }) : current);
    });
  }

  @Serves(help.move)
  move({ id, direction }: Input<typeof help.move>, call: Call): Promise<void> {
    return this.inTurn(async (tx) => {
      const { audience, parentId, position, titleEn } = found(
        await tx.helpEntry.findUnique({ where: { id } }),
      );
      const siblings = await tx.helpEntry.findMany({
        where: { audience, parentId },
        orderBy: IN_ORDER,
        select: { id: true, position: true },
      });
      const from = siblings.findIndex((sibling) => sibling.id === id);
      const to = from + (direction === 'up' ? -1 : 1);
      const other = siblings[to];
      if (other) {
        await tx.helpEntry.update({ where: { id }, data: { position: other.position } });
        await tx.helpEntry.update({ where: { id: other.id }, data: { position } });
      }
      const changes = other ? [{ field: 'number', from: from + 1, to: to + 1 }] : [];
      await this.audit.record(call, { recordId: id, recordName: titleEn, changes }, tx);
    });
  }

  @Serves(help.delete)
  delete({ id }: Input<typeof help.delete>, call: Call): Promise<void> {
    return this.inTurn(async (tx) => {
      const entry = found(await tx.helpEntry.findUnique({ where: { id } }));
      if (await tx.helpEntry.count({ where: { parentId: id } })) throw new Problem('help-not-empty');
      await tx.helpEntry.delete({ where: { id } });
      const changes = changesBetween(fieldsOf(entry), null).filter(({ from }) => from !== '');
      await this.audit.record(call, { recordId: id, recordName: entry.titleEn, changes }, tx);
    });
  }

  /** The apps must reach these images without signing in, so they go to the catalogue's image host. */
  @Serves(help.uploadImage)
  async uploadImage(_: object, call: Call, { request }: Http): Promise<{ url: string }> {
    return this.images.upload(call, await uploadOf(request), brandCalls.upload);
  }

  /** Changes to help are few, so one lock keeps every edit, position and parent consistent. */
  private inTurn<Result>(change: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('help'))`;
      return change(tx);
    });
  }
}
