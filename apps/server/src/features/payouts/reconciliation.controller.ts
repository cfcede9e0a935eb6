import { Controller } from '@nestjs/common';
import { type Input, payouts, Problem } from '@talad/contract';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { freezeOf, mayThaw } from './freeze';
import { excepted, Ledger, OPEN, referenceOf, RELEASED } from './ledger';
import { Reconciler } from './reconciler';

/** Batches made after the backup used the next numbers, which the bank has seen. */
const NUMBERS_SKIPPED = 1000;

@Controller()
export class ReconciliationController {
  constructor(
    private readonly reconciler: Reconciler,
    private readonly ledger: Ledger,
    private readonly audit: AuditLog,
  ) {}

  @Serves(payouts.reconcile)
  reconcile(_: object, call: Call): Promise<{ id: string }> {
    return this.reconciler.start(call);
  }

  /** Whatever was unfinished at the backup may have been paid since, so none of it goes on by itself. */
  @Serves(payouts.thaw)
  thaw({ note }: Input<typeof payouts.thaw>, call: Call): Promise<void> {
    return this.ledger.changeEvenIfFrozen(async (tx) => {
      if (!(await mayThaw(tx, await freezeOf(tx)))) throw new Problem('not-reconciled');
      const unfinished = { state: { in: ['awaiting', 'approved', 'marking', 'exporting', 'blocked'] } };
      await tx.payoutItem.updateMany({
        where: { batch: unfinished, state: 'listed', sent: false },
        data: RELEASED,
      });
      const doubtful = await tx.payoutItem.updateMany({
        where: {
          OR: [
            { batch: unfinished, state: { in: OPEN } },
            // Paying one again or by hand leaves no trace upstream for the reconciliation to find.
            { state: 'exception', satang: { gt: 0 } },
          ],
        },
        data: { ...excepted('restored'), proposal: null, decidedById: null, decidedBy: null },
      });
      const cancelled = await tx.payoutBatch.updateManyAndReturn({
        where: unfinished,
        data: { state: 'cancelled', jobId: null },
      });
      await tx.file.updateMany({ where: { kind: 'bank', settled: false }, data: { restored: true } });
      await tx.$executeRaw`SELECT setval('"PayoutBatch_number_seq"', nextval('"PayoutBatch_number_seq"') + ${NUMBERS_SKIPPED}), record_payouts_database()`;
      await this.audit.record(
        call,
        { facts: { note, cancelled: cancelled.map(referenceOf), exceptions: doubtful.count } },
        tx,
      );
    });
  }
}
