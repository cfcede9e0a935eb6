// The thread that reads one file. It loads nothing of the server or the contract, so that it starts quickly.
import { once } from 'node:events';
import { getPriority, setPriority } from 'node:os';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { type Limits, SheetError } from './grid';
import { readTable, type ReadRow, type SheetShape } from './table';

export interface Task {
  bytes: Uint8Array;
  shape: SheetShape<string>;
  limits: Limits;
}

/** Rows come a few at a time, so that receiving them never holds the server up. No rows means the end. */
export type Report = { rows: ReadRow<string>[] } | Pick<SheetError, 'code' | 'values'>;

const ROWS_PER_REPORT = 500;
const port = parentPort as MessagePort;
const { bytes, shape, limits } = workerData as Task;

// Requests go first. Outside Linux a priority is the whole server's, and only root may raise one.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + 8, 19));

try {
  const table = await readTable(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), shape, limits);
  const rows: ReadRow<string>[] = [];
  const report = (): Promise<unknown> => {
    port.postMessage({ rows: rows.splice(0) });
    return once(port, 'message');
  };
  for (const row of table) if (rows.push(row) === ROWS_PER_REPORT) await report();
  if (rows.length > 0) await report();
  port.postMessage({ rows: [] });
} catch (error) {
  if (!(error instanceof SheetError)) throw error;
  port.postMessage({ code: error.code, values: error.values });
}
