import { Injectable } from '@nestjs/common';
import { type BatchState, type ExceptionReason, type ItemState, Problem } from '@talad/contract';
import { type PayoutSettings, sandboxPayouts } from '@talad/upstream';
import { Config } from '../../core/config';
import type { Prisma, Transaction } from '../../core/database/database';
import { Jobs } from '../../core/jobs/jobs';
import { found } from '../../core/upstream/upstream-writes';
import type { PayoutBatch } from '../../generated/client';
import { refuseIfFrozen } from './freeze';

const LOCK = 'SELECT pg_advisory_xact_lock(72707380)';

/** The items that a batch is still going to pay. */
export const OPEN: ItemState[] = ['listed', 'sending', 'unknown', 'marked'];
export const PAID: ItemState[] = ['paid', 'paid-elsewhere', 'withdrawn'];
/** Nothing has been sent yet. */
export const EDITABLE: BatchState[] = ['awaiting', 'approved'];
export const RELEASED = { state: 'released', claim: null } as const;

export function referenceOf({ number }: { number: number }): string {
  return `PB${String(number).padStart(6, '0')}`;
}

export function recordOf(batch: PayoutBatch): { recordId: string; recordName: string } {
  return { recordId: batch.id, recordName: referenceOf(batch) };
}

export function excepted(
  reason: ExceptionReason,
  note: string | null = null,
): Prisma.PayoutItemUpdateManyMutationInput {
  return { state: 'exception', reason, note };
}

/** Every change to batches and claims takes one lock, so each sees the last one whole. None holds it over a call. */
@Injectable()
export class Ledger {
  constructor(
    private readonly jobs: Jobs,
    private readonly config: Config,
  ) {}

  get confirmedSettings(): PayoutSettings | undefined {
    return this.config.upstream.settings.payouts ?? (this.config.trial ? sandboxPayouts : undefined);
  }

  get settings(): PayoutSettings {
    if (!this.confirmedSettings) throw new Problem('payouts-off');
    return this.confirmedSettings;
  }

  change<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.jobs.transaction((tx) => this.lock(tx).then(() => work(tx)));
  }

  /** For reconciling, and for lifting the freeze. */
  changeEvenIfFrozen<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.jobs.transaction((tx) => tx.$executeRawUnsafe(LOCK).then(() => work(tx)));
  }

  async lock(tx: Transaction): Promise<void> {
    await tx.$executeRawUnsafe(LOCK);
    await refuseIfFrozen(tx);
  }

  /** A change to a batch that must be in one of these states. */
  changeBatch<Result>(
    id: string,
    states: BatchState[],
    work: (batch: PayoutBatch, tx: Transaction) => Promise<Result>,
  ): Promise<Result> {
    return this.change(async (tx) => {
      const batch = found(await tx.payoutBatch.findUnique({ where: { id } }));
      if (!states.includes(batch.state as BatchState)) throw new Problem('wrong-step');
      return work(batch, tx);
    });
  }

  /** A job's change, which is skipped if the batch has since been edited, cancelled or given to another job. */
  changeAsJob<Result>(
    { id, jobId }: PayoutBatch,
    states: BatchState[],
    work: (tx: Transaction) => Promise<Result>,
  ): Promise<Result | undefined> {
    return this.change(async (tx) =>
      (await tx.payoutBatch.count({ where: { id, jobId, state: { in: states } } })) ? work(tx) : undefined,
    );
  }

  /** After items have left a batch. One with nothing left is cancelled. */
  async recount(id: string, tx: Transaction, data: Prisma.PayoutBatchUpdateInput = {}): Promise<void> {
    const { _count: count, _sum } = await tx.payoutItem.aggregate({
      where: { batchId: id, state: { in: OPEN } },
      _count: true,
      _sum: { satang: true },
    });
    await tx.payoutBatch.update({
      where: { id },
      data: { ...data, count, satang: _sum.satang ?? 0, ...(count === 0 && { state: 'cancelled' }) },
    });
  }

  /** Takes items out of batches that have sent nothing, which voids any approval. Gives how many. */
  async takeOut(
    which: Prisma.PayoutItemWhereInput,
    reason: ExceptionReason,
    note: string,
    tx: Transaction,
  ): Promise<number> {
    const taken = await tx.payoutItem.updateManyAndReturn({
      where: { ...which, state: 'listed', batch: { state: { in: EDITABLE } } },
      data: excepted(reason, note),
      select: { batchId: true },
    });
    const voided = {
      state: 'awaiting',
      approverId: null,
      approver: null,
      approvedAt: null,
      effectiveDay: null,
      jobId: null,
    };
    for (const id of new Set(taken.map((item) => item.batchId as string)))
      await this.recount(id, tx, { ...voided, revision: { increment: 1 } });
    return taken.length;
  }
}
