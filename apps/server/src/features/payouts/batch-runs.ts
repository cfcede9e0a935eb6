import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { both, payouts } from '@talad/contract';
import { StaffDirectory } from '../../core/access/staff-directory';
import type { AuditEvent } from '../../core/audit/audit-log';
import { Call } from '../../core/call';
import { Database, type Transaction } from '../../core/database/database';
import { type JobResult, type JobRun, Jobs, type StartJob } from '../../core/jobs/jobs';
import { Log } from '../../core/log';
import type { PayoutBatch } from '../../generated/client';
import { BankFiles } from './bank-files';
import { Ledger, recordOf, referenceOf } from './ledger';
import { MARKABLE, Marking } from './marking';

/** The job that takes an approved batch to its file. It reads where the batch stands, so it may start anywhere. */
@Injectable()
export class BatchRuns {
  private readonly startJob: StartJob<{ batchId: string }>;

  constructor(
    private readonly db: Database,
    private readonly ledger: Ledger,
    private readonly marking: Marking,
    private readonly files: BankFiles,
    private readonly staff: StaffDirectory,
    private readonly log: Log,
    jobs: Jobs,
  ) {
    this.startJob = jobs.define('payout-batch', (run: JobRun<{ batchId: string }>) => this.run(run));
  }

  async start(batch: PayoutBatch, call: Call, event: AuditEvent, tx: Transaction): Promise<void> {
    const title = both(`Pay-out batch ${referenceOf(batch)}`, `รอบจ่าย ${referenceOf(batch)}`);
    const { id } = await this.startJob(
      call,
      {
        title,
        input: { batchId: batch.id },
        permissions: ['payouts.approve'],
        event: { ...recordOf(batch), ...event },
      },
      tx,
    );
    await tx.payoutBatch.update({ where: { id: batch.id }, data: { jobId: id } });
  }

  /** Looks again at the batches whose job ended with unknown items. */
  @Interval(15_000)
  async pollUnknown(): Promise<void> {
    const waiting = await this.db.$queryRaw<(PayoutBatch & { ownerId: string })[]>`
      SELECT batch.*, job."ownerId" FROM "PayoutBatch" batch JOIN "Job" job ON job.id = batch."jobId"
      WHERE batch.state = 'marking' AND job.state = 'done' AND NOT (payouts_freeze()).frozen`;
    for (const batch of waiting)
      await this.carryOn(batch).catch((error) =>
        this.log.failure(`Batch ${referenceOf(batch)} was not polled`, error),
      );
  }

  /** Goes on as its approver once nothing is unknown. If they may no longer approve, another must resume it. */
  private async carryOn(batch: PayoutBatch & { ownerId: string }): Promise<void> {
    await this.marking.readBack(batch, new Call());
    const actor = await this.staff.active(batch.ownerId);
    if (!actor?.permissions.has('payouts.approve')) return;
    await this.ledger.changeAsJob(batch, ['marking'], async (tx) => {
      if (await tx.payoutItem.count({ where: { batchId: batch.id, state: 'unknown' } })) return;
      await this.start(
        batch,
        new Call({ actor }),
        { action: payouts.resume.audit, facts: { automatic: true } },
        tx,
      );
    });
  }

  private async run(run: JobRun<{ batchId: string }>): Promise<JobResult> {
    const read = (): Promise<PayoutBatch | null> =>
      this.db.payoutBatch.findFirst({ where: { id: run.input.batchId, jobId: run.id } });
    const batch = await read();
    if (batch && (MARKABLE as string[]).includes(batch.state)) {
      await this.marking.mark(batch, run);
      await this.ledger.changeAsJob(batch, ['marking'], async (tx) => {
        if (
          await tx.payoutItem.count({
            where: { batchId: batch.id, state: { in: ['listed', 'sending', 'unknown'] } },
          })
        )
          return;
        await tx.payoutBatch.update({
          where: { id: batch.id },
          data: { state: 'exporting', exports: { create: { source: 'upstream' } } },
        });
      });
    }
    run.signal.throwIfAborted();
    const marked = await read();
    if (marked?.state === 'exporting') await this.files.produce(marked, run.call);
    return {};
  }
}
