import { Controller } from '@nestjs/common';
import {
  type ExceptionReason,
  type Input,
  isProblem,
  Problem,
  reviewedReasons,
  type Transaction,
  transactions,
} from '@talad/contract';
import { transactionCalls } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { Upstream } from '../../core/upstream/upstream';
import { found, UpstreamWrites } from '../../core/upstream/upstream-writes';
import { Statements } from '../transactions/statements';
import { Ledger, referenceOf, RELEASED } from './ledger';
import { Payees } from './payees';

/** The single withdrawal. It claims its transaction first, so that no batch can take it meanwhile. */
@Controller()
export class WithdrawalController {
  constructor(
    private readonly ledger: Ledger,
    private readonly payees: Payees,
    private readonly statements: Statements,
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
  ) {}

  @Serves(transactions.withdraw)
  async withdraw(input: Input<typeof transactions.withdraw>, call: Call): Promise<void> {
    const { id, from, to, status } = input;
    let claimed: string | undefined;
    try {
      await this.writes.change(call, id, undefined, async () => {
        const before = found(await this.statements.find(input, call));
        if (before.type !== 'PO') throw Problem.field('id', 'invalid');
        if (before.statusCode === status) throw new Problem('wrong-step');
        claimed = await this.claim(before);
        return {
          event: {
            recordName: before.transactionNo ?? id,
            changes: [{ field: 'status', from: before.statusCode, to: status }],
            facts: { from, to },
          },
          send: () => this.upstream.send(transactionCalls.withdraw, input, call).then(() => true),
          readBack: async () => (await this.statements.find(input, call))?.statusCode === status || undefined,
        };
      });
    } catch (error) {
      // A call that may yet land keeps its claim, on the exceptions list.
      if (error instanceof Problem && !isProblem(error, 'outcome-unknown')) await this.end(claimed, false);
      throw error;
    }
    await this.end(claimed, status === this.ledger.confirmedSettings?.withdrawnStatus);
  }

  /** Gives the new item's id. One that was paid another way keeps its claim and needs no other. */
  private claim(transaction: Transaction): Promise<string | undefined> {
    return this.ledger.change(async (tx) => {
      const earlier = await tx.payoutItem.findUnique({
        where: { claim: transaction.id },
        include: { batch: true },
      });
      if (earlier?.state === 'paid-elsewhere') return undefined;
      if (earlier?.batch)
        throw new Problem('transaction-claimed', { values: { batch: referenceOf(earlier.batch) } });
      if (earlier) {
        const free =
          earlier.state === 'withdrawn' || reviewedReasons.includes(earlier.reason as ExceptionReason);
        if (!free || earlier.sent || earlier.proposal) throw new Problem('wrong-step');
        await tx.payoutItem.update({ where: { id: earlier.id }, data: RELEASED });
      }
      const data = {
        ...this.payees.snapshotOf(transaction),
        state: 'exception',
        reason: 'single-withdrawal',
      };
      return (await tx.payoutItem.create({ data })).id;
    });
  }

  private async end(id: string | undefined, withdrawn: boolean): Promise<void> {
    if (!id) return;
    const data = withdrawn ? { state: 'withdrawn', reason: null } : RELEASED;
    await this.ledger.change((tx) => tx.payoutItem.updateMany({ where: { id, state: 'exception' }, data }));
  }
}
