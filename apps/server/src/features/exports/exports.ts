import { Global, Injectable, Module } from '@nestjs/common';
import {
  compiled,
  type DayRange,
  type ExportRequest,
  type ListOperation,
  operations,
  type Permission,
  unmasked,
} from '@talad/contract';
import { bangkokDateTime, parseBaht } from '@talad/thai';
import { withSecondPass } from '@talad/upstream';
import type { Call } from '../../core/call';
import type { Transaction } from '../../core/database/database';
import { FileStore } from '../../core/files/file-store';
import { type JobResult, type JobRun, Jobs, type StartJob } from '../../core/jobs/jobs';
import { Lists } from '../../core/lists/lists';
import { sheetFormats } from '../../core/sheets/formats';
import type { SheetRow } from '../../core/sheets/sheet';

export interface Export extends ExportRequest {
  /** The id of the list's operation. */
  list: string;
  /** A schedule names its files, and may open them to a role. */
  name?: string;
  roleId?: string | null;
}

export function permissionsToRead({ permission }: ListOperation): Permission[] {
  return permission === 'signed-in' ? [] : [permission as Permission];
}

/** Writes any list of the contract to a file, as a job. */
@Injectable()
export class Exports {
  private readonly startJob: StartJob<Export>;

  constructor(
    private readonly lists: Lists,
    private readonly files: FileStore,
    jobs: Jobs,
  ) {
    this.startJob = jobs.define('export', (run: JobRun<Export>) => withSecondPass(() => this.write(run)));
  }

  start(request: Export, call: Call, tx?: Transaction): Promise<{ id: string }> {
    const list = operations.get(request.list) as ListOperation;
    const input = { ...request, unmasked: request.unmasked && list.hasPersonalData };
    const permissions = permissionsToRead(list);
    if (input.unmasked) permissions.push('personal.export');
    const { name, format, filters } = request;
    const titled = (title: string): string => `${name ?? title} (${format.toUpperCase()})`;
    const event = { action: list.export.audit, facts: { format, filters, unmasked: input.unmasked } };
    return this.startJob(
      call,
      { title: { en: titled(list.title.en), th: titled(list.title.th) }, input, permissions, event },
      tx,
    );
  }

  private async write({ input, call, signal, progress }: JobRun<Export>): Promise<JobResult> {
    const list = operations.get(input.list) as ListOperation;
    const schema = compiled(input.unmasked ? unmasked(list.row) : list.row);
    const batches = this.lists.everyBatch(list, input.filters, call);
    const summed = Object.keys(list.columns).find((name) => list.columns[name]?.summed);
    let rows = 0;
    // One row without the amount leaves the total unknown, rather than short.
    let satang = summed ? 0 : Number.NaN;
    async function* masked(): AsyncGenerator<SheetRow[]> {
      for await (const { items, total } of batches) {
        signal.throwIfAborted();
        if (summed)
          for (const item of items) satang += parseBaht((item[summed] as string | null) ?? '') ?? Number.NaN;
        yield items.map((item) => schema.parse(item));
        progress((rows += items.length), total);
      }
    }

    const { language, format } = input;
    const { from = null, to = null } = input.filters as Partial<DayRange>;
    const title = list.title[language];
    const columns = Object.entries(list.columns).filter(([name]) => input.columns?.includes(name) ?? true);
    const { contentType, write } = sheetFormats[format];
    const stamp =
      input.name && from && to
        ? [...new Set([from, to])].join(' ')
        : bangkokDateTime(Date.now()).replaceAll(':', '');
    const name = `${input.name ?? title} ${stamp}${input.unmasked ? ' unmasked' : ''}.${format}`;
    const id = await this.files.writeExport(
      call,
      { name, contentType, roleId: input.roleId ?? null, periodFrom: from, periodTo: to },
      write({ title, language, columns, batches: masked() }),
    );
    return {
      file: { id, rows },
      commit: (tx) =>
        tx.file.update({ where: { id }, data: { satang: Number.isNaN(satang) ? null : satang } }),
    };
  }
}

@Global()
@Module({ providers: [Exports], exports: [Exports] })
export class ExportsModule {}
