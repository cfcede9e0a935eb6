import { type Failure, failureOf, type RowState, Problem } from '@talad/contract';
import type { JobRun } from '../../core/jobs/jobs';
import type { BatchStore } from './batch-store';
import type { Item } from './plan';

/** One attempt at a batch's job: its progress, and the gate that every write passes. */
export class BatchRun {
  readonly batchId: string;
  private settled = 0;
  private fault: { error: unknown } | undefined;

  constructor(
    readonly job: JobRun<{ batchId: string }>,
    readonly store: BatchStore,
    private readonly total: number,
  ) {
    this.batchId = job.input.batchId;
    job.progress(0, total);
  }

  throwIfStopped(): void {
    this.job.signal.throwIfAborted();
    if (this.fault) throw this.fault.error;
  }

  /** Waits for every task even after one has thrown, so that no write is in flight when the job ends. */
  async all(tasks: Promise<unknown>[]): Promise<void> {
    await Promise.all(tasks.map((task) => task.catch((error: unknown) => void (this.fault ??= { error }))));
    if (this.fault) throw this.fault.error;
  }

  /** Sends these once. Gives the failure, if there was one, for the caller to settle. */
  async send(items: Item[], write: () => Promise<unknown>): Promise<Failure | undefined> {
    this.throwIfStopped();
    if (!(await this.store.markSending(this.batchId, items, this.job))) throw new Problem('job-finished');
    try {
      await write();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return failureOf(error);
    }
    await this.settle(items, 'done');
    return undefined;
  }

  async settle(items: Item[], state: RowState, failure?: Failure): Promise<void> {
    await this.store.settle(this.batchId, items, state, failure);
    this.job.progress((this.settled += items.length), this.total);
  }

  fail(items: Item[], failure: Failure): Promise<void> {
    return this.settle(
      items,
      ['outcome-unknown', 'product-incomplete'].includes(failure.code) ? 'unknown' : 'failed',
      failure,
    );
  }

  /** For items that upstream turns out to hold: one that we sent earlier did land. */
  async found(items: Item[]): Promise<void> {
    await Promise.all([
      this.settle(
        items.filter((item) => item.sent),
        'done',
      ),
      this.settle(
        items.filter((item) => !item.sent),
        'skipped',
      ),
    ]);
  }
}
