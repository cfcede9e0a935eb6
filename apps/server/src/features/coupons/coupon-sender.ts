import { Injectable } from '@nestjs/common';
import { couponActions, coupons, failureOf, Problem } from '@talad/contract';
import { couponCalls } from '@talad/upstream';
import pLimit from 'p-limit';
import { Call } from '../../core/call';
import { Database, json } from '../../core/database/database';
import { type JobResult, type JobRun, Jobs, type StartJob } from '../../core/jobs/jobs';
import { Upstream } from '../../core/upstream/upstream';
import { UpstreamWrites } from '../../core/upstream/upstream-writes';
import type { CouponBatch } from '../../generated/client';

interface Assignment {
  assignmentId: string;
  couponName: string;
}

const CALLS_AT_ONCE = 4;

/** The job that sends an assignment's batches. However often it runs, each is sent at most once. */
@Injectable()
export class CouponSender {
  readonly start: StartJob<Assignment>;

  constructor(
    private readonly db: Database,
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    jobs: Jobs,
  ) {
    this.start = jobs.define('coupon-assignment', (run: JobRun<Assignment>) => this.run(run));
  }

  private async run({ input, call: owner, signal, progress }: JobRun<Assignment>): Promise<JobResult> {
    const call = new Call({ actor: owner.actor, requestId: owner.requestId, operation: coupons.assign });
    const batches = await this.db.couponBatch.findMany({
      where: { assignmentId: input.assignmentId },
      orderBy: { id: 'asc' },
    });
    const shopsIn = (some: CouponBatch[]): number => some.reduce((sum, { shops }) => sum + shops, 0);
    const total = shopsIn(batches);
    let given = shopsIn(batches.filter(({ state }) => state === 'given'));
    progress(given, total);

    // Going on while the service fails would only make more batches unknown.
    let failing = false;
    await pLimit(CALLS_AT_ONCE).map(batches, async (batch) => {
      if (batch.state !== 'waiting' || failing || signal.aborted) return;
      const outcome = await this.send(batch, input.couponName, call);
      if (outcome === 'given') progress((given += batch.shops), total);
      failing ||= outcome === 'failed';
    });
    signal.throwIfAborted();
    if (given < total) throw new Problem('coupon-partly-given', { values: { given, total } });
    return {};
  }

  private async send(
    { id, couponId, shopIds, shops }: CouponBatch,
    couponName: string,
    call: Call,
  ): Promise<'given' | 'passed-over' | 'failed'> {
    const { count } = await this.db.couponBatch.updateMany({
      where: { id, state: 'waiting' },
      data: { state: 'unknown', sentAt: new Date() },
    });
    if (count === 0) return 'passed-over';
    try {
      await this.writes.change(call, id, undefined, async () => ({
        event: {
          action: couponActions.send,
          recordId: couponId,
          recordName: couponName,
          facts: { shops, batch: id },
        },
        send: () =>
          shopIds.length > 0
            ? this.upstream.send(couponCalls.assignShops, { id: couponId, shopIds }, call)
            : this.upstream.send(couponCalls.assignAll, couponId, call),
      }));
    } catch (error) {
      const failure = failureOf(error);
      const state =
        failure.code === 'outcome-unknown' || failure.code === 'internal' ? 'unknown' : 'notGiven';
      await this.db.couponBatch.update({ where: { id }, data: { state, failure: json(failure) } });
      return failure.code === 'upstream-refused' ? 'passed-over' : 'failed';
    }
    await this.db.couponBatch.update({ where: { id }, data: { state: 'given' } });
    return 'given';
  }
}
