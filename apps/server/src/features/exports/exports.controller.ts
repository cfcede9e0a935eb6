import { Controller } from '@nestjs/common';
import {
  type ExportRequest,
  isList,
  type ListOperation,
  operations,
  type Permission,
  unmasked,
} from '@talad/contract';
import { bangkokDateTime } from '@talad/thai';
import { withSecondPass } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { FileStore } from '../../core/files/file-store';
import { Serves } from '../../core/http/serves';
import { type JobResult, type JobRun, Jobs, type StartJob } from '../../core/jobs/jobs';
import { Lists } from '../../core/lists/lists';
import { sheetFormats } from '../../core/sheets/formats';
import type { SheetRow } from '../../core/sheets/sheet';

interface Export extends ExportRequest {
  /** The id of the list's operation. */
  list: string;
}

const DAY_MS = 24 * 3_600_000;

@Controller()
export class ExportsController {
  private readonly startJob: StartJob<Export>;

  constructor(
    private readonly lists: Lists,
    private readonly files: FileStore,
    private readonly config: Config,
    jobs: Jobs,
  ) {
    this.startJob = jobs.define('export', (run: JobRun<Export>) => withSecondPass(() => this.write(run)));
  }

  start(request: Export, call: Call): Promise<{ id: string }> {
    const { title, permission, hasPersonalData } = operations.get(request.list) as ListOperation;
    const input = { ...request, unmasked: request.unmasked && hasPersonalData };
    const permissions: Permission[] = permission === 'signed-in' ? [] : [permission as Permission];
    if (input.unmasked) permissions.push('personal.export');
    const format = request.format.toUpperCase();
    return this.startJob(call, {
      title: { en: `${title.en} (${format})`, th: `${title.th} (${format})` },
      input,
      permissions,
      event: { facts: { format: request.format, filters: request.filters, unmasked: input.unmasked } },
    });
  }

  private async write({ input, call, permissions, signal, progress }: JobRun<Export>): Promise<JobResult> {
    const list = operations.get(input.list) as ListOperation;
    const schema = input.unmasked ? unmasked(list.row) : list.row;
    const batches = this.lists.everyBatch(list, input.filters, call);
    let rows = 0;
    async function* masked(): AsyncGenerator<SheetRow[]> {
      for await (const { items, total } of batches) {
        signal.throwIfAborted();
        yield items.map((item) => schema.parse(item));
        progress((rows += items.length), total);
      }
    }

    const { language, format } = input;
    const title = list.title[language];
    const columns = Object.entries(list.columns).filter(([name]) => input.columns?.includes(name) ?? true);
    const { contentType, write } = sheetFormats[format];
    const stamp = bangkokDateTime(Date.now()).replaceAll(':', '');
    const name = `${title} ${stamp}${input.unmasked ? ' unmasked' : ''}.${format}`.replace(/[\s/]+/g, '_');
    const expiresAt = new Date(Date.now() + this.config.exportDays * DAY_MS);
    const id = await this.files.write(
      { ownerId: call.staff.id, kind: 'export', name, contentType, permissions, expiresAt },
      write({ title, language, columns, batches: masked() }),
    );
    return { file: { id, rows } };
  }
}

// Every list has an export operation of its own, and this one controller serves them all.
for (const [list, operation] of operations) {
  if (!isList(operation)) continue;
  const method = {
    value(this: ExportsController, request: ExportRequest, call: Call): Promise<{ id: string }> {
      return this.start({ ...request, list }, call);
    },
  };
  Serves(operation.export)(ExportsController.prototype, list, method);
  Object.defineProperty(ExportsController.prototype, list, method);
}
