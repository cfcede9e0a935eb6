import { Controller } from '@nestjs/common';
import { type Input, nextWeekday, payouts, Problem } from '@talad/contract';
import { addDays, bahtText, bangkokDay } from '@talad/thai';
import { transactionCalls } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { UNDER_WAY } from '../../core/jobs/jobs';
import type { PayoutBatch } from '../../generated/client';
import { BatchRuns } from './batch-runs';
import { EDITABLE, excepted, Ledger, recordOf, RELEASED } from './ledger';
import { Preparation } from './preparation';

const MOST_DAYS_AHEAD = 30;
const needs = [transactionCalls.exportKbank];

/** The steps of a batch that a person takes. */
@Controller()
export class BatchesController {
  constructor(
    private readonly ledger: Ledger,
    private readonly preparation: Preparation,
    private readonly runs: BatchRuns,
    private readonly audit: AuditLog,
  ) {}

  @Serves(payouts.prepare, { needs })
  prepare({ to }: Input<typeof payouts.prepare>, call: Call): Promise<{ id: string }> {
    return this.preparation.start(call, to);
  }

  @Serves(payouts.cancel)
  cancel({ id }: Input<typeof payouts.cancel>, call: Call): Promise<void> {
    return this.ledger.changeBatch(id, EDITABLE, async (batch, tx) => {
      const listed = { batchId: id, state: 'listed' };
      // Upstream no longer lists as payable what an earlier batch marked, so those keep their claim.
      await tx.payoutItem.updateMany({ where: { ...listed, sent: true }, data: excepted('next-batch') });
      await tx.payoutItem.updateMany({ where: listed, data: RELEASED });
      await tx.payoutBatch.update({ where: { id }, data: { state: 'cancelled', jobId: null } });
      await this.audit.record(call, recordOf(batch), tx);
    });
  }

  @Serves(payouts.approve, { needs })
  approve(
    { id, revision, effectiveDay = nextWeekday(bangkokDay(Date.now())) }: Input<typeof payouts.approve>,
    call: Call,
  ): Promise<void> {
    if (!this.ledger.confirmedSettings) throw new Problem('payouts-off');
    return this.ledger.changeBatch(id, ['awaiting'], async (batch, tx) => {
      requireSecondPerson(batch, call);
      if (batch.revision !== revision) throw new Problem('batch-edited');
      checkEffectiveDay(effectiveDay);
      await tx.payoutBatch.update({
        where: { id },
        data: {
          state: 'approved',
          approverId: call.staff.id,
          approver: call.staff.username,
          approvedAt: new Date(),
          effectiveDay,
        },
      });
      const facts = { revision, effectiveDay, count: batch.count, total: bahtText(Number(batch.satang)) };
      await this.runs.start(batch, call, { facts }, tx);
    });
  }

  @Serves(payouts.resume)
  resume({ id }: Input<typeof payouts.resume>, call: Call): Promise<void> {
    return this.ledger.changeBatch(id, ['approved', 'marking', 'exporting'], async (batch, tx) => {
      requireSecondPerson(batch, call);
      if (await tx.job.count({ where: { id: batch.jobId as string, state: UNDER_WAY } }))
        throw new Problem('wrong-step');
      await this.runs.start(batch, call, {}, tx);
    });
  }

  @Serves(payouts.leaveOutUnknown)
  async leaveOutUnknown({ id, note }: Input<typeof payouts.leaveOutUnknown>, call: Call): Promise<void> {
    await this.ledger.changeBatch(id, ['marking'], async (batch, tx) => {
      const items = await tx.payoutItem.updateManyAndReturn({
        where: { batchId: id, state: 'unknown' },
        data: excepted('unknown', note),
        select: { transactionId: true },
      });
      if (items.length === 0) throw new Problem('wrong-step');
      await this.ledger.recount(id, tx);
      await this.audit.record(
        call,
        { ...recordOf(batch), facts: { note, transactions: items.map((item) => item.transactionId) } },
        tx,
      );
    });
    await this.runs.pollUnknown();
  }

  @Serves(payouts.remakeFile)
  remakeFile({ id, source, effectiveDay }: Input<typeof payouts.remakeFile>, call: Call): Promise<void> {
    return this.ledger.changeBatch(id, ['blocked'], async (batch, tx) => {
      requireSecondPerson(batch, call);
      checkEffectiveDay(effectiveDay);
      if (
        source === 'upstream' &&
        (await tx.payoutExport.count({ where: { batchId: id, name: { not: null } } }))
      )
        throw new Problem('wrong-step');
      await tx.payoutBatch.update({
        where: { id },
        data: { state: 'exporting', effectiveDay, exports: { create: { source } } },
      });
      await this.runs.start(batch, call, { facts: { source, effectiveDay } }, tx);
    });
  }

  @Serves(payouts.settle)
  settle({ id, bankReference, rejected }: Input<typeof payouts.settle>, call: Call): Promise<void> {
    return this.ledger.changeBatch(id, ['released'], async (batch, tx) => {
      const marked = { batchId: id, state: 'marked' };
      const items = await tx.payoutItem.updateManyAndReturn({
        where: rejected === 'all' ? marked : { ...marked, id: { in: rejected } },
        data: excepted('rejected', bankReference),
        select: { transactionId: true },
      });
      if (rejected !== 'all' && items.length !== new Set(rejected).size)
        throw Problem.field('rejected', 'invalid');
      await tx.payoutItem.updateMany({ where: marked, data: { state: 'paid' } });
      await tx.payoutBatch.update({
        where: { id },
        data: {
          state: 'settled',
          bankReference,
          settledBy: call.staff.username,
          settledAt: new Date(),
          file: { update: { settled: true } },
        },
      });
      const facts = {
        bankReference,
        rejected: rejected === 'all' ? rejected : items.map((item) => item.transactionId),
      };
      await this.audit.record(call, { ...recordOf(batch), facts }, tx);
    });
  }
}

function requireSecondPerson({ makerId }: PayoutBatch, { staff }: Call): void {
  if (makerId === staff.id) throw new Problem('own-request');
}

function checkEffectiveDay(day: string): void {
  const today = bangkokDay(Date.now());
  if (day < today || day > addDays(today, MOST_DAYS_AHEAD))
    throw Problem.field('effectiveDay', 'effective-day');
}
