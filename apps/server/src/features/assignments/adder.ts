import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { assignAction, type Failure, Problem } from '@talad/contract';
import { type Addition, stockCalls } from '@talad/upstream';
import type { LimitFunction } from 'p-limit';
import { Config } from '../../core/config';
import { Database } from '../../core/database/database';
import { Upstream } from '../../core/upstream/upstream';
import { UpstreamWrites } from '../../core/upstream/upstream-writes';
import { Inventory } from '../stock/inventory';
import type { BatchRun } from './batch-run';
import type { Item } from './plan';

const LOCK_POLL_MS = 250;
const UNCONFIRMED: Failure = { code: 'outcome-unknown', service: 'supplier-inventory' };

/**
 * Adds products to one supplier, never twice. Upstream would accept a duplicate, so a batch holds the supplier's
 * lock, reads what it carries, and commits each chunk as "sending" before it sends it.
 */
@Injectable()
export class Adder {
  constructor(
    private readonly db: Database,
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    private readonly inventory: Inventory,
    private readonly config: Config,
  ) {}

  async add(run: BatchRun, supplierId: string, items: Item[], limit: LimitFunction): Promise<void> {
    const holder = [supplierId, run.batchId, run.job.attempt];
    for (run.throwIfStopped(); !(await this.lock(holder)); run.throwIfStopped()) await sleep(LOCK_POLL_MS);
    try {
      const interrupted = items.filter((item) => item.state === 'sending');
      await run.fail(await this.stillAbsent(run, interrupted), UNCONFIRMED);
      const absent = await this.notCarried(
        run,
        supplierId,
        items.filter((item) => item.state === 'pending'),
      );
      const size = this.config.upstream.settings.largestAssignment;
      const chunks = Array.from({ length: Math.ceil(absent.length / size) }, (_, index) =>
        absent.slice(index * size, (index + 1) * size),
      );
      await run.all(chunks.map((chunk) => limit(() => this.sendChunk(run, chunk, holder))));
    } finally {
      await this.db.pool.query(
        'DELETE FROM "SupplierLock" WHERE "supplierId" = $1 AND "batchId" = $2 AND attempt = $3',
        holder,
      );
    }
  }

  private async notCarried(run: BatchRun, supplierId: string, items: Item[]): Promise<Item[]> {
    if (items.length === 0) return [];
    try {
      const carried = await this.inventory.carried(supplierId, items.map(productOf), run.job.call);
      await run.found(items.filter((item) => carried.has(productOf(item))));
      return items.filter((item) => !carried.has(productOf(item)));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await run.fail(items, error.failure);
      return [];
    }
  }

  private async sendChunk(run: BatchRun, chunk: Item[], holder: unknown[]): Promise<void> {
    run.throwIfStopped();
    const { call } = run.job;
    const { supplierId, plan } = chunk[0] as Item & { supplierId: string };
    const { rowCount } = await this.db.pool.query(
      `UPDATE "SupplierLock" SET "heldUntil" = ${this.lease()} WHERE "supplierId" = $1 AND "batchId" = $2 AND attempt = $3`,
      holder,
    );
    // Another batch has had the supplier meanwhile, so what we read of its stock no longer holds.
    if (!rowCount) throw new Problem('busy');
    const products = chunk.map((item) => ({ productId: productOf(item), ...item.plan.add }) as Addition);
    const failure = await run.send(chunk, async () => {
      const userId = await this.upstream.userIdOf(call);
      await this.writes.change(call, randomUUID(), undefined, async () => ({
        event: {
          action: assignAction,
          recordId: supplierId,
          recordName: plan.supplier,
          facts: { batch: run.batchId, products: chunk.map(productOf).join(' ') },
        },
        send: () => this.upstream.send(stockCalls.assign, { supplierId, userId, products }, call),
      }));
    });
    if (!failure) return;
    if (failure.code === 'outcome-unknown') return run.fail(await this.stillAbsent(run, chunk), failure);
    if (failure.code !== 'upstream-refused' || chunk.length === 1) return run.fail(chunk, failure);
    // One bad product must not fail the rest, and a refusal may have come after some were added.
    const absent = await this.stillAbsent(run, chunk);
    await run.store.settle(run.batchId, absent, 'pending');
    for (const item of absent) await this.sendChunk(run, [item], holder);
  }

  /** Asks upstream about each, and settles as done those that it has. If it cannot say, all stay unconfirmed. */
  private async stillAbsent(run: BatchRun, items: Item[]): Promise<Item[]> {
    if (!items[0]) return [];
    try {
      const carried = await this.inventory.check(
        items[0].supplierId as string,
        items.map(productOf),
        run.job.call,
      );
      await run.settle(
        items.filter((item) => carried.has(productOf(item))),
        'done',
      );
      return items.filter((item) => !carried.has(productOf(item)));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await run.fail(items, UNCONFIRMED);
      return [];
    }
  }

  /** A later attempt at the same batch takes the lock at once: it knows which items were in flight. */
  private async lock(holder: unknown[]): Promise<boolean> {
    const { rowCount } = await this.db.pool.query(
      `INSERT INTO "SupplierLock" AS held VALUES ($1, $2, $3, ${this.lease()})
       ON CONFLICT ("supplierId") DO UPDATE SET "batchId" = $2, attempt = $3, "heldUntil" = excluded."heldUntil"
       WHERE held."heldUntil" < now() OR held."batchId" = $2 AND held.attempt < $3`,
      holder,
    );
    return Boolean(rowCount);
  }

  /** Outlasts a call that has to sign in again. */
  private lease(): string {
    return `now() + interval '${4 * this.config.upstream.settings.deadlineMs} milliseconds'`;
  }
}

function productOf({ plan }: Item): string {
  return plan.productId as string;
}
