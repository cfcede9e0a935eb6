import { Controller } from '@nestjs/common';
import { type Input, type Page, type Transaction, transactions } from '@talad/contract';
import { startOfDay, startOfNextDay } from '@talad/thai';
import { transactionCalls } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { LookupCache } from '../../core/lookups/lookup-cache';
import { Upstream } from '../../core/upstream/upstream';
import { found } from '../../core/upstream/upstream-writes';
import { Statements } from './statements';

type Query = Input<typeof transactions.list>;

@Controller()
export class TransactionsController {
  constructor(
    private readonly statements: Statements,
    private readonly audit: AuditLog,
    upstream: Upstream,
    lookups: LookupCache,
  ) {
    lookups.define('transaction-statuses', (trace) =>
      upstream.send(transactionCalls.statuses, undefined, trace),
    );
  }

  @Serves(transactions.list)
  list(query: Query, call: Call): Promise<Page<Transaction>> {
    return this.read(query, call);
  }

  @Serves(transactions.payIn)
  payIn(query: Query, call: Call): Promise<Page<Transaction>> {
    return this.read({ ...query, type: 'PAID' }, call);
  }

  @Serves(transactions.payOut)
  payOut(query: Query, call: Call): Promise<Page<Transaction>> {
    return this.read({ ...query, type: 'PO' }, call);
  }

  @Serves(transactions.reveal)
  async reveal({ reason, ...where }: Input<typeof transactions.reveal>, call: Call): Promise<Transaction> {
    const transaction = found(await this.statements.find(where, call));
    const recordName = transaction.transactionNo ?? transaction.id;
    await this.audit.record(call, { recordId: transaction.id, recordName, facts: { reason } });
    return transaction;
  }

  private read({ q, from, to, until, ...query }: Query, call: Call): Promise<Page<Transaction>> {
    const end = Math.min(
      to ? startOfNextDay(to).getTime() - 1 : Infinity,
      until ? Date.parse(until) : Infinity,
    );
    return this.statements.page(
      {
        ...query,
        orderNo: q,
        start: from ? startOfDay(from) : undefined,
        end: end < Infinity ? new Date(end) : undefined,
      },
      call,
    );
  }
}
