import { Injectable } from '@nestjs/common';
import type { Ledger, Page, Period } from '@talad/contract';
import { bangkokDay, startOfDay, startOfNextDay } from '@talad/thai';
import { allRows, orderCalls, transactionCalls } from '@talad/upstream';
import pLimit from 'p-limit';
import { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Upstream } from '../../core/upstream/upstream';

type Row = { id: string; placedAt?: string | null; startedAt?: string };

/** Leaves the services' other connections to people. */
const CALLS_AT_ONCE = 2;

/** Upstream's orders and transactions by date window, which is the only way to ask for part of them. */
@Injectable()
export class LedgerSource {
  private readonly states: Map<string | null, string>;
  private readonly largestPage: number;

  constructor(
    private readonly upstream: Upstream,
    { upstream: { settings } }: Config,
  ) {
    this.states = new Map(Object.entries(settings.orderStatuses).map(([state, code]) => [code, state]));
    this.largestPage = settings.largestPage;
  }

  /** Every row of a day, or a failure. */
  wholeDay(ledger: Ledger, day: string, asOf: Date, signal: AbortSignal): Promise<Row[]> {
    const limit = pLimit(CALLS_AT_ONCE);
    return allRows((page) =>
      limit(
        () => (
          signal.throwIfAborted(),
          this.page(ledger, { from: day, to: day }, { page, pageSize: this.largestPage }, asOf)
        ),
      ),
    );
  }

  /** How many rows there are up to a day, and the latest day that has any. */
  async upTo(ledger: Ledger, to: string): Promise<{ total: number; latestDay?: string }> {
    const { items, total } = await this.page(ledger, { to }, { page: 1, pageSize: 1 }, new Date());
    const at = items[0]?.placedAt ?? items[0]?.startedAt;
    return { total, ...(total > 0 && { latestDay: at && bangkokDay(at) < to ? bangkokDay(at) : to }) };
  }

  /** Newest first. Transactions can stop at a moment, which keeps new ones from shifting the pages. */
  private async page(
    ledger: Ledger,
    { from, to }: Partial<Period> & { to: string },
    paging: { page: number; pageSize: number },
    asOf: Date,
  ): Promise<Page<Row>> {
    if (ledger === 'transactions') {
      const end = new Date(Math.min(startOfNextDay(to).getTime() - 1, asOf.getTime()));
      return this.upstream.send(
        transactionCalls.list,
        { ...paging, start: from ? startOfDay(from) : undefined, end },
        new Call(),
      );
    }
    const { items, total } = await this.upstream.send(orderCalls.list, { ...paging, from, to }, new Call());
    return {
      items: items.map((order) => ({ ...order, state: this.states.get(order.state) ?? order.state })),
      total,
    };
  }
}
