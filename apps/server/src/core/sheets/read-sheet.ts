import { on } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Problem, SHEET_LIMITS } from '@talad/contract';
import pLimit from 'p-limit';
import type { Config } from '../config';
import type { ReadRow, SheetShape } from './reading/table';
import type { Report, Task } from './reading/worker';

export type { ReadRow, SheetShape };

const HEAP_MB = 700;
const inTurn = pLimit(2);

/** Reads a CSV or XLSX file on a thread of its own, so that no request waits for it and no file can exhaust the server. */
export function readSheet<Field extends string>(
  { distFolder }: Config,
  bytes: Uint8Array,
  shape: SheetShape<Field>,
  mostRows = SHEET_LIMITS.rows,
): Promise<ReadRow<Field>[]> {
  const task: Task = { bytes, shape, limits: { ...SHEET_LIMITS, rows: mostRows } };
  return inTurn(async () => {
    const worker = new Worker(join(distFolder, 'node/sheet-reader.js'), {
      workerData: task,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    const rows: ReadRow<Field>[] = [];
    try {
      for await (const [report] of on(worker, 'message') as AsyncIterable<[Report]>) {
        if ('code' in report) throw new Problem(report.code, { values: report.values });
        if (report.rows.length === 0) break;
        rows.push(...report.rows);
        worker.postMessage('more');
      }
      return rows;
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw cause;
      throw new Problem('sheet-too-big', { values: { limit: SHEET_LIMITS.unpackedMegabytes } }, { cause });
    } finally {
      await worker.terminate();
    }
  });
}
