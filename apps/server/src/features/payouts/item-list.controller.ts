import { Controller } from '@nestjs/common';
import {
  type Failure,
  type Input,
  type ItemState,
  type Page,
  type PageQuery,
  type PayoutFinding,
  type PayoutHold,
  type PayoutItem,
  type PayoutPayee,
  payouts,
  type PayoutSummary,
} from '@talad/contract';
import { bahtText } from '@talad/thai';
import { Database, literally, Prisma } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { pageArguments } from '../../core/lists/local-list';
import type { PayoutItem as Row } from '../../generated/client';
import { freezeOf, mayThaw } from './freeze';
import { Ledger, OPEN, PAID } from './ledger';
import { Payees } from './payees';
import { SUMMED, sumOf, sumsBy } from './sums';

function matching(q: string | undefined): { OR?: Record<string, Prisma.StringFilter>[] } {
  const contains = { contains: literally(q ?? ''), mode: 'insensitive' } as const;
  return q ? { OR: [{ supplier: contains }, { transactionNo: contains }, { orderNo: contains }] } : {};
}

function figuresOf({ startedAt, satang }: Pick<Row, 'startedAt' | 'satang'>): {
  startedAt: string;
  amount: string;
} {
  return { startedAt: startedAt.toISOString(), amount: bahtText(Number(satang)) };
}

@Controller()
export class ItemListController {
  constructor(
    private readonly db: Database,
    private readonly ledger: Ledger,
    private readonly payees: Payees,
  ) {}

  @Serves(payouts.summary)
  async summary(): Promise<PayoutSummary> {
    const [groups, findings, last, freeze] = await Promise.all([
      this.db.payoutItem.groupBy({ by: ['state', 'reason', 'proposal'], ...SUMMED }),
      this.db.payoutFinding.groupBy({ by: ['kind'], ...SUMMED }),
      this.db.reconciliation.findFirst({ where: { finishedAt: { not: null } }, orderBy: { day: 'desc' } }),
      freezeOf(this.db),
    ]);
    const within = (states: ItemState[]): typeof groups =>
      groups.filter(({ state }) => states.includes(state as ItemState));
    const exceptions = within(['exception']);
    return {
      enabled: Boolean(this.ledger.confirmedSettings),
      frozen: freeze.frozen,
      mayThaw: await mayThaw(this.db, freeze),
      paid: sumOf(within(PAID)),
      open: sumOf(within(OPEN)),
      exceptions: sumOf(exceptions),
      reasons: Object.fromEntries(
        exceptions.map(({ reason }) => [
          reason,
          sumOf(exceptions.filter((group) => group.reason === reason)),
        ]),
      ),
      proposals: sumOf(exceptions.filter((group) => group.proposal)).count,
      findings: sumsBy('kind', findings),
      reconciliation: last && {
        checked: last.checked,
        finishedAt: (last.finishedAt as Date).toISOString(),
        failure: last.failure as Failure | null,
      },
    };
  }

  /** Changed accounts come first, and then the largest totals. */
  @Serves(payouts.payees)
  async payeeTotals({
    batchId,
    q,
    page,
    pageSize,
  }: Input<typeof payouts.payees>): Promise<Page<PayoutPayee>> {
    const groups = Prisma.sql`
      SELECT min(id::text)::uuid AS id, count(*)::int AS count, sum(satang)::bigint AS sum FROM "PayoutItem"
      WHERE "batchId" = ${batchId}::uuid AND reason IS NULL AND coalesce(supplier, '') ILIKE ${`%${literally(q ?? '')}%`}
      GROUP BY "supplierId", "accountKey"`;
    const [rows, [counted]] = await Promise.all([
      this.db.$queryRaw<(Row & { count: number; sum: bigint })[]>`
        SELECT * FROM (${groups}) groups JOIN "PayoutItem" USING (id)
        ORDER BY "accountChange" = 'changed' DESC, sum DESC, id LIMIT ${pageSize} OFFSET ${(page - 1) * pageSize}`,
      this.db.$queryRaw<{ total: number }[]>`SELECT count(*)::int AS total FROM (${groups}) groups`,
    ]);
    const items = rows.map(
      (row) => ({ ...row, ...this.payees.open(row), total: bahtText(Number(row.sum)) }) as PayoutPayee,
    );
    return { items, total: counted?.total ?? 0 };
  }

  @Serves(payouts.items)
  items(query: Input<typeof payouts.items>): Promise<Page<PayoutItem>> {
    return this.page(query, { batchId: query.batchId ?? Prisma.skip, state: query.state ?? Prisma.skip });
  }

  @Serves(payouts.exceptions)
  exceptions(query: Input<typeof payouts.exceptions>): Promise<Page<PayoutItem>> {
    return this.page(query, {
      state: 'exception',
      reason: query.reason ?? Prisma.skip,
      proposal: query.proposal ?? Prisma.skip,
    });
  }

  @Serves(payouts.holds)
  async holds({ q, page, pageSize }: PageQuery): Promise<Page<PayoutHold>> {
    const where: Prisma.PayoutHoldWhereInput = q
      ? { supplier: { contains: literally(q), mode: 'insensitive' } }
      : {};
    const [rows, total] = await Promise.all([
      this.db.payoutHold.findMany({
        where,
        orderBy: [{ createdAt: 'desc' }, { supplierId: 'asc' }],
        skip: (page - 1) * pageSize,
        take: pageSize,
      }),
      this.db.payoutHold.count({ where }),
    ]);
    return {
      items: rows.map((row) => ({ ...row, id: row.supplierId, createdAt: row.createdAt.toISOString() })),
      total,
    };
  }

  @Serves(payouts.findings)
  async findings(query: Input<typeof payouts.findings>): Promise<Page<PayoutFinding>> {
    const where = { ...matching(query.q), kind: query.kind ?? Prisma.skip };
    const [rows, total] = await Promise.all([
      this.db.payoutFinding.findMany({ where, ...pageArguments(query, 'startedAt') }),
      this.db.payoutFinding.count({ where }),
    ]);
    return { items: rows.map((row) => ({ ...row, ...figuresOf(row) }) as PayoutFinding), total };
  }

  private async page(query: PageQuery, filters: Prisma.PayoutItemWhereInput): Promise<Page<PayoutItem>> {
    const where = { ...filters, ...matching(query.q) };
    const [rows, total] = await Promise.all([
      this.db.payoutItem.findMany({ where, ...pageArguments(query, 'startedAt') }),
      this.db.payoutItem.count({ where }),
    ]);
    return {
      items: rows.map((row) => ({ ...row, ...this.payees.open(row), ...figuresOf(row) }) as PayoutItem),
      total,
    };
  }
}
