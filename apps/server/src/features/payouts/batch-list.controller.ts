import { Controller } from '@nestjs/common';
import {
  type BatchStep,
  type Failure,
  type Input,
  isUnderWay,
  type Page,
  type PayoutBatch,
  type PayoutBatchDetail,
  payouts,
} from '@talad/contract';
import { bahtText } from '@talad/thai';
import type { Call } from '../../core/call';
import { Database, literally, Prisma } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { pageArguments } from '../../core/lists/local-list';
import { found } from '../../core/upstream/upstream-writes';
import type { Job, PayoutBatch as Row } from '../../generated/client';
import { referenceOf } from './ledger';
import { SUMMED, sumsBy } from './sums';

/** What a batch waits for, beside its own row. */
type Standing = Row & {
  jobState: Job['state'] | null;
  jobFailure: Failure | null;
  hasUnknown: boolean;
  collected: boolean;
};

@Controller()
export class BatchListController {
  constructor(private readonly db: Database) {}

  @Serves(payouts.batches)
  async list(query: Input<typeof payouts.batches>): Promise<Page<PayoutBatch>> {
    const { q, state, prepareJobId } = query;
    const where: Prisma.PayoutBatchWhereInput = {
      state: state === 'open' ? { notIn: ['settled', 'cancelled'] } : (state ?? Prisma.skip),
      prepareJobId: prepareJobId ?? Prisma.skip,
      OR: q
        ? [
            { number: Number(/^(?:PB)?(\d{1,9})$/i.exec(q)?.[1] ?? 0) },
            { bankReference: { contains: literally(q), mode: 'insensitive' } },
          ]
        : Prisma.skip,
    };
    const [rows, total] = await Promise.all([
      this.db.payoutBatch.findMany({ where, select: { id: true }, ...pageArguments(query, '-createdAt') }),
      this.db.payoutBatch.count({ where }),
    ]);
    return { items: (await this.standingOf(rows.map((row) => row.id))).map(toBatch), total };
  }

  @Serves(payouts.batch)
  async get({ id }: Input<typeof payouts.batch>, call: Call): Promise<PayoutBatchDetail> {
    // The batch is read first, so that its revision is never newer than the figures shown with it.
    const batch = found((await this.standingOf([id]))[0]);
    const [states, accounts, attempts] = await Promise.all([
      this.db.payoutItem.groupBy({ by: ['state'], where: { batchId: id }, ...SUMMED }),
      this.db.payoutItem.groupBy({
        by: ['supplierId', 'accountKey', 'accountChange'],
        where: { batchId: id, reason: null },
      }),
      this.db.payoutExport.findMany({
        where: { batchId: id },
        omit: { bytes: true },
        orderBy: { id: 'desc' },
      }),
    ]);
    const counted = (change: string): number =>
      accounts.filter((account) => account.accountChange === change).length;
    return {
      ...toBatch(batch),
      revision: batch.revision,
      mine: batch.makerId === call.staff.id,
      items: sumsBy('state', states),
      accounts: { changed: counted('changed'), first: counted('first'), same: counted('same') },
      failure:
        batch.state === 'blocked'
          ? (attempts[0]?.failure as unknown as Failure)
          : nextStep(batch) === 'resume'
            ? batch.jobFailure
            : null,
      mayExportAgain: attempts.every((attempt) => attempt.name === null),
    };
  }

  private standingOf(ids: string[]): Promise<Standing[]> {
    return this.db.$queryRaw`
      SELECT batch.*, job.state::text AS "jobState", job.failure AS "jobFailure",
        EXISTS (SELECT FROM "PayoutItem" WHERE "batchId" = batch.id AND state = 'unknown') AS "hasUnknown",
        EXISTS (SELECT FROM "FileDownload" WHERE "fileId" = batch."fileId") AS collected
      FROM unnest(${ids}::uuid[]) WITH ORDINALITY wanted (id, place) JOIN "PayoutBatch" batch USING (id)
        LEFT JOIN "Job" job ON job.id = batch."jobId" ORDER BY place`;
  }
}

function nextStep({ state, jobState, hasUnknown, collected }: Standing): BatchStep | null {
  if (state === 'settled' || state === 'cancelled') return null;
  if (state === 'awaiting') return 'approve';
  if (state === 'blocked') return 'export';
  if (state === 'released') return collected ? 'settle' : 'collect';
  if (jobState && isUnderWay({ state: jobState })) return 'working';
  return jobState === 'done' && hasUnknown ? 'unknown' : 'resume';
}

function toBatch(row: Standing): PayoutBatch {
  return {
    ...row,
    reference: referenceOf(row),
    layout: row.layout as PayoutBatch['layout'],
    state: row.state as PayoutBatch['state'],
    next: nextStep(row),
    total: bahtText(Number(row.satang)),
    cutOff: row.cutOff.toISOString(),
    createdAt: row.createdAt.toISOString(),
    approvedAt: row.approvedAt?.toISOString() ?? null,
    settledAt: row.settledAt?.toISOString() ?? null,
  };
}
