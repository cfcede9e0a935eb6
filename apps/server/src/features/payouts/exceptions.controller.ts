import { Controller } from '@nestjs/common';
import { guardedReasons, type Input, liftableReasons, payouts, Problem } from '@talad/contract';
import { supplierCalls } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Prisma, type Transaction } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { Upstream } from '../../core/upstream/upstream';
import { found } from '../../core/upstream/upstream-writes';
import { Ledger } from './ledger';

const NO_PROPOSAL = { proposal: null, proposedById: null, proposedBy: null };

/** Holds, and the ways off the exceptions list. Each change takes every chosen item or none. */
@Controller()
export class ExceptionsController {
  constructor(
    private readonly ledger: Ledger,
    private readonly upstream: Upstream,
    private readonly audit: AuditLog,
  ) {}

  @Serves(payouts.holdItems)
  holdItems({ ids, note }: Input<typeof payouts.holdItems>, call: Call): Promise<void> {
    return this.ledger.change(async (tx) => {
      await this.record(
        ids,
        await this.ledger.takeOut({ id: { in: ids } }, 'held', note, tx),
        { note },
        call,
        tx,
      );
    });
  }

  @Serves(payouts.liftItems)
  liftItems({ ids }: Input<typeof payouts.liftItems>, call: Call): Promise<void> {
    return this.ledger.change(async (tx) => {
      const count = await update(
        ids,
        { reason: { in: liftableReasons }, proposal: null },
        { reason: 'next-batch' },
        tx,
      );
      await this.record(ids, count, {}, call, tx);
    });
  }

  @Serves(payouts.propose)
  propose({ ids, resolution, note }: Input<typeof payouts.propose>, call: Call): Promise<void> {
    const where = {
      proposal: null,
      reason: resolution === 'pay-again' ? { in: guardedReasons } : Prisma.skip,
    };
    const data = {
      proposal: resolution,
      note,
      proposedById: call.staff.id,
      proposedBy: call.staff.username,
      decidedById: null,
      decidedBy: null,
    };
    return this.ledger.change(async (tx) =>
      this.record(ids, await update(ids, where, data, tx), { resolution, note }, call, tx),
    );
  }

  @Serves(payouts.decide)
  decide({ ids, resolution, accept }: Input<typeof payouts.decide>, call: Call): Promise<void> {
    const decided = { proposal: null, decidedById: call.staff.id, decidedBy: call.staff.username };
    const accepted =
      resolution === 'pay-again'
        ? { ...decided, reason: 'next-batch' }
        : { ...decided, state: 'paid-elsewhere' };
    return this.ledger.change(async (tx) => {
      if (accept && (await tx.payoutItem.count({ where: { id: { in: ids }, proposedById: call.staff.id } })))
        throw new Problem('own-request');
      const count = await update(ids, { proposal: resolution }, accept ? accepted : NO_PROPOSAL, tx);
      await this.record(ids, count, { resolution, accept }, call, tx);
    });
  }

  @Serves(payouts.holdSupplier)
  async holdSupplier({ supplierId, note }: Input<typeof payouts.holdSupplier>, call: Call): Promise<void> {
    const { items } = await this.upstream.send(supplierCalls.detail, supplierId, call);
    const supplier = found(items.find((item) => item.id === supplierId)).name;
    await this.ledger.change(async (tx) => {
      const hold = { supplierId, supplier, note, heldBy: call.staff.username };
      await tx.payoutHold.upsert({ where: { supplierId }, create: hold, update: hold });
      const takenOut = await this.ledger.takeOut({ supplierId }, 'supplier-held', note, tx);
      await this.audit.record(
        call,
        { recordId: supplierId, recordName: supplier, facts: { note, takenOut } },
        tx,
      );
    });
  }

  @Serves(payouts.liftSupplier)
  liftSupplier({ id: supplierId }: Input<typeof payouts.liftSupplier>, call: Call): Promise<void> {
    return this.ledger.change(async (tx) => {
      const { supplier } = found(await tx.payoutHold.findUnique({ where: { supplierId } }));
      await tx.payoutHold.delete({ where: { supplierId } });
      await tx.payoutItem.updateMany({
        where: { supplierId, state: 'exception', reason: 'supplier-held', proposal: null },
        data: { reason: 'next-batch', note: null },
      });
      await this.audit.record(call, { recordId: supplierId, recordName: supplier ?? supplierId }, tx);
    });
  }

  private async record(
    ids: string[],
    changed: number,
    facts: object,
    call: Call,
    tx: Transaction,
  ): Promise<void> {
    if (changed !== new Set(ids).size) throw new Problem('wrong-step');
    const items = await tx.payoutItem.findMany({
      where: { id: { in: ids } },
      select: { transactionId: true },
    });
    await this.audit.record(
      call,
      { facts: { ...facts, transactions: items.map((item) => item.transactionId) } },
      tx,
    );
  }
}

async function update(
  ids: string[],
  where: Prisma.PayoutItemWhereInput,
  data: Prisma.PayoutItemUpdateManyMutationInput,
  tx: Transaction,
): Promise<number> {
  return (await tx.payoutItem.updateMany({ where: { ...where, id: { in: ids }, state: 'exception' }, data }))
    .count;
}
