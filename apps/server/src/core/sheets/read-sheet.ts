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

/** Gives the function that ends the turn. */
function takeTurn(): Promise<() => void> {
  return new Promise((taken) => void inTurn(() => new Promise<void>(taken)));
}

/**
 * Reads a CSV or XLSX file on a thread of its own, so that no request waits for it and no file can exhaust the server.
 * A fault of the whole file comes before any rows.
 */
export async function* sheetSlices<Field extends string>(
  { distFolder }: Config,
  bytes: Uint8Array,
  shape: SheetShape<Field>,
  mostRows = SHEET_LIMITS.rows,
): AsyncGenerator<ReadRow<Field>[]> {
  const task: Task = { bytes, shape, limits: { ...SHEET_LIMITS, rows: mostRows } };
  const endTurn = await takeTurn();
  let worker: Worker | undefined;
  try {
    worker = new Worker(join(distFolder, 'node/sheet-reader.js'), {
      workerData: task,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    for await (const [report] of on(worker, 'message') as AsyncIterable<[Report]>) {
      if ('code' in report) throw new Problem(report.code, { values: report.values });
      if (report.rows.length === 0) return;
      worker.postMessage('more');
      yield report.rows;
    }
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw cause;
    throw new Problem('sheet-too-big', { values: { limit: SHEET_LIMITS.unpackedMegabytes } }, { cause });
  } finally {
    await worker?.terminate();
    endTurn();
  }
}

export async function readSheet<Field extends string>(
  ...given: Parameters<typeof sheetSlices<Field>>
): Promise<ReadRow<Field>[]> {
  const rows: ReadRow<Field>[] = [];
  for await (const slice of sheetSlices(...given)) rows.push(...slice);
  return rows;
}
