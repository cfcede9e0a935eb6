import { Controller } from '@nestjs/common';
import {
  both,
  type Coupon,
  type CouponBatch,
  type CouponQuote,
  coupons,
  type Failure,
  greatestCost,
  type Input,
  MAX_COUPON_SHOPS,
  type Page,
  Problem,
  type ShopsInFile,
} from '@talad/contract';
import { allRows, couponCalls, groceryCalls } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Database, literally, Prisma, type Transaction } from '../../core/database/database';
import { uploadOf } from '../../core/http/request';
import { type Http, Serves } from '../../core/http/serves';
import { Jobs, UNDER_WAY } from '../../core/jobs/jobs';
import { pageArguments } from '../../core/lists/local-list';
import { readSheet } from '../../core/sheets/read-sheet';
import { Upstream } from '../../core/upstream/upstream';
import { found } from '../../core/upstream/upstream-writes';
import { Vault } from '../../core/vault';
import type { CouponBatch as Stored } from '../../generated/client';
import { CouponSender } from './coupon-sender';
import { CouponSource } from './coupon-source';
import { shopSheet, shopsInFile } from './shop-file';

type Request = Input<typeof coupons.quote>;

interface Plan extends CouponQuote {
  coupon: Coupon;
  /** Empty for every shop. */
  shopIds: string[];
  /** The earlier batches that it takes account of. */
  basis: string;
}

const needs = [couponCalls.assignAll, couponCalls.assignShops];

@Controller()
export class CouponAssignmentController {
  constructor(
    private readonly db: Database,
    private readonly source: CouponSource,
    private readonly sender: CouponSender,
    private readonly jobs: Jobs,
    private readonly upstream: Upstream,
    private readonly audit: AuditLog,
    private readonly vault: Vault,
    private readonly config: Config,
  ) {}

  @Serves(coupons.readShops, { needs })
  async readShops(_: object, call: Call, { request }: Http): Promise<ShopsInFile> {
    const bytes = await uploadOf(request);
    const [rows, shops] = await Promise.all([
      readSheet(this.config, bytes, shopSheet, MAX_COUPON_SHOPS),
      this.everyShop(call),
    ]);
    const read = shopsInFile(rows, shops);
    await this.audit.record(call, { facts: { shops: read.shops.length } });
    return read;
  }

  @Serves(coupons.quote, { needs })
  async quote(request: Request, call: Call): Promise<CouponQuote> {
    const plan = await this.plan(request, call);
    if (plan.shops === 0) throw new Problem('coupon-already-given');
    await this.audit.record(call, {
      recordId: request.id,
      recordName: plan.coupon.name,
      facts: { shops: plan.shops },
    });
    return plan;
  }

  @Serves(coupons.assign, { needs })
  async assign(request: Input<typeof coupons.assign>, call: Call): Promise<{ id: string }> {
    const { id: couponId, confirmed } = request;
    const assignmentId = this.vault.digest(
      `${call.staff.id} ${call.idempotencyKey ?? call.requestId} ${JSON.stringify(request)}`,
    );
    const { coupon, shops, shopIds, greatestCost: cost, basis } = await this.plan(request, call);
    return this.inTurn(couponId, async (tx) => {
      const repeated = await tx.couponBatch.findFirst({ where: { assignmentId } });
      if (repeated) {
        call.recorded = true;
        return { id: repeated.jobId };
      }
      if (shops === 0) throw new Problem('coupon-already-given');
      const unchanged = basisOf(await this.standing(tx, couponId)) === basis;
      if (!unchanged || shops !== confirmed.shops || cost !== confirmed.greatestCost)
        throw new Problem('coupon-cost-changed');

      const job = await this.sender.start(
        call,
        {
          title: both(`Assign the coupon ${coupon.name}`, `แจกคูปอง ${coupon.name}`),
          input: { assignmentId, couponName: coupon.name },
          permissions: ['coupons.assign'],
          event: { recordId: couponId, recordName: coupon.name, facts: { shops, greatestCost: cost } },
        },
        tx,
      );
      const size = this.config.upstream.settings.couponShopsPerCall;
      const data = Array.from({ length: Math.ceil(shopIds.length / size) || 1 }, (_, index) => {
        const some = shopIds.slice(index * size, (index + 1) * size);
        return {
          couponId,
          assignmentId,
          jobId: job.id,
          assignedBy: call.staff.username,
          shopIds: some,
          shops: some.length || shops,
        };
      });
      await tx.couponBatch.createMany({ data });
      return job;
    });
  }

  @Serves(coupons.batches)
  async batches(query: Input<typeof coupons.batches>): Promise<Page<CouponBatch>> {
    const where: Prisma.CouponBatchWhereInput = {
      couponId: query.couponId ?? Prisma.skip,
      OR: query.q
        ? [{ shopIds: { has: query.q } }, { assignedBy: { contains: literally(query.q) } }]
        : Prisma.skip,
    };
    // The jobs are read first, so that a batch sent meanwhile never shows as left unsent.
    const live = await liveJobs(this.db);
    const [rows, total] = await Promise.all([
      this.db.couponBatch.findMany({ where, ...pageArguments(query, '-createdAt') }),
      this.db.couponBatch.count({ where }),
    ]);
    const items = rows.map((row): CouponBatch => ({
      ...row,
      state:
        row.state === 'waiting' && !live.includes(row.jobId)
          ? 'notGiven'
          : this.isInFlight(row)
            ? 'sending'
            : row.state,
      failure: row.failure as Failure | null,
      createdAt: row.createdAt.toISOString(),
    }));
    return { items, total };
  }

  @Serves(coupons.settle)
  async settle({ id, state }: Input<typeof coupons.settle>, call: Call): Promise<void> {
    const { couponId } = found(await this.db.couponBatch.findUnique({ where: { id } }));
    await this.inTurn(couponId, async (tx) => {
      const batch = await tx.couponBatch.findUniqueOrThrow({ where: { id } });
      if (batch.state !== 'unknown') throw new Problem('conflict');
      if (this.isInFlight(batch)) throw new Problem('busy');
      await tx.couponBatch.update({ where: { id }, data: { state, failure: Prisma.DbNull } });
      const changes = [{ field: 'state', from: batch.state, to: state }];
      await this.audit.record(
        call,
        { recordId: couponId, changes, facts: { shops: batch.shops, batch: id } },
        tx,
      );
    });
  }

  /** Works out who would get the coupon now. Upstream would give it to a shop twice, so earlier batches are left out. */
  private async plan({ id, shopIds: chosen }: Request, call: Call): Promise<Plan> {
    const [coupon, earlier, everyone] = await Promise.all([
      this.source.find(id, call).then(found),
      this.inTurn(id, (tx) => this.standing(tx, id)),
      chosen === 'all' ? this.upstream.send(groceryCalls.list, { page: 1, pageSize: 1 }, call) : undefined,
    ]);
    if (coupon.state === 'ended') throw new Problem('coupon-ended');

    let shopIds: string[] = [];
    let [shops, wanted] = [0, everyone?.total ?? 0];
    if (chosen === 'all' && earlier.length === 0) shops = wanted;
    else if (earlier.every((batch) => batch.shopIds.length > 0)) {
      const holders = new Set(earlier.flatMap((batch) => batch.shopIds));
      const named = new Set(chosen === 'all' ? (await this.everyShop(call)).map((shop) => shop.id) : chosen);
      shopIds = [...named].filter((shopId) => !holders.has(shopId));
      [shops, wanted] = [shopIds.length, named.size];
    }
    const cost = greatestCost(coupon, shops);
    if (cost === null) throw new Problem('coupon-terms-unknown');
    return { coupon, shopIds, shops, skipped: wanted - shops, greatestCost: cost, basis: basisOf(earlier) };
  }

  /** The batches that gave the coupon, may have, or will. Those that an ended job left unsent are given up first. */
  private async standing(tx: Transaction, couponId: string): Promise<Stored[]> {
    await tx.couponBatch.updateMany({
      where: { couponId, state: 'waiting', jobId: { notIn: await liveJobs(tx) } },
      data: { state: 'notGiven' },
    });
    return tx.couponBatch.findMany({
      where: { couponId, state: { not: 'notGiven' } },
      orderBy: { id: 'asc' },
    });
  }

  /** Its call may still be answered: it has a turn to wait for, a sign-in and its own deadline. */
  private isInFlight({ state, failure, sentAt }: Stored): boolean {
    const patience = 6 * this.config.upstream.settings.deadlineMs;
    return state === 'unknown' && failure === null && Number(sentAt) + patience > Date.now();
  }

  private everyShop(call: Call): Promise<{ id: string; name: string }[]> {
    return allRows(this.upstream.pages(groceryCalls.list, {}, call));
  }

  private inTurn<Result>(couponId: string, work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.jobs.transaction(async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`coupon ${couponId}`}))`;
      return work(tx);
    });
  }
}

function basisOf(batches: Stored[]): string {
  return batches.map(({ id }) => id).join();
}

async function liveJobs(db: Transaction): Promise<string[]> {
  const jobs = await db.job.findMany({
    where: { kind: 'coupon-assignment', state: UNDER_WAY },
    select: { id: true },
  });
  return jobs.map(({ id }) => id);
}
