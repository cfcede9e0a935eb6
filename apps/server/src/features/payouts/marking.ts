import { Injectable } from '@nestjs/common';
import {
  type BatchState,
  failureOf,
  type Outcome,
  payoutActions,
  type Transaction as Statement,
} from '@talad/contract';
import { bangkokDay } from '@talad/thai';
import { transactionCalls } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, type Prisma, type Transaction } from '../../core/database/database';
import type { JobRun } from '../../core/jobs/jobs';
import { Upstream } from '../../core/upstream/upstream';
import type { PayoutBatch, PayoutItem } from '../../generated/client';
import { excepted, Ledger, recordOf } from './ledger';
import { Payees } from './payees';

type Item = Pick<PayoutItem, 'id' | 'transactionId' | 'startedAt'>;

/** Re-read and read back together. */
const CHUNK = 1000;
/** Committed as "sending" and then sent together. A crash leaves at most this many unknown. */
const WAVE = 32;
export const MARKABLE: BatchState[] = ['approved', 'marking'];
const UNCONFIRMED = { in: ['sending', 'unknown'] };
/** After these the call has surely not arrived, so the item may be sent later. */
const NOT_DELIVERED = ['upstream-down', 'upstream-unauthorized'];

/** Tells upstream that a batch's transactions are withdrawn. Only whoever moves an item to "sending" sends it. */
@Injectable()
export class Marking {
  constructor(
    private readonly db: Database,
    private readonly ledger: Ledger,
    private readonly payees: Payees,
    private readonly upstream: Upstream,
    private readonly audit: AuditLog,
  ) {}

  async mark(batch: PayoutBatch, { call, signal, progress }: JobRun<unknown>): Promise<void> {
    const listed = { batchId: batch.id, state: 'listed' };
    for (;;) {
      const [chunk, left] = await Promise.all([
        this.db.payoutItem.findMany({
          where: listed,
          orderBy: { startedAt: 'asc' },
          take: CHUNK,
          omit: { payee: true },
        }),
        this.db.payoutItem.count({ where: listed }),
      ]);
      progress(batch.count - left, batch.count);
      // The last chunk is read back while this one is re-read.
      const [now] = await Promise.all([this.payees.reread(chunk, call), this.readBack(batch, call)]);
      if (chunk.length === 0) return;
      const unsent = await this.sift(batch, chunk, now, call);
      if (!unsent) return;
      for (let start = 0; start < unsent.length; start += WAVE) {
        signal.throwIfAborted();
        if (!(await this.send(batch, unsent.slice(start, start + WAVE), call))) return;
        progress(batch.count - left + Math.min(start + WAVE, unsent.length), batch.count);
      }
    }
  }

  /** What upstream does not show as withdrawn is unknown, since its call may yet land. It is never sent again. */
  async readBack(batch: PayoutBatch, call: Call): Promise<void> {
    const items = await this.db.payoutItem.findMany({
      where: { batchId: batch.id, state: UNCONFIRMED },
      select: { id: true, transactionId: true, startedAt: true, state: true },
    });
    if (items.length === 0) return;
    const now = await this.payees.reread(items, call);
    const landed = (item: Item): boolean =>
      now.get(item.transactionId)?.statusCode === this.ledger.settings.withdrawnStatus;
    await this.ledger.change(async (tx) => {
      await this.record(
        batch,
        'done',
        await move(items.filter(landed), UNCONFIRMED, { state: 'marked' }, tx),
        call,
        tx,
      );
      await this.record(
        batch,
        'unknown',
        await move(
          items.filter((item) => !landed(item)),
          'sending',
          { state: 'unknown' },
          tx,
        ),
        call,
        tx,
      );
    });
  }

  /** Holds what is no longer as it was approved, and gives what must be sent. */
  private async sift(
    batch: PayoutBatch,
    chunk: Omit<PayoutItem, 'payee'>[],
    now: Map<string, Statement>,
    call: Call,
  ): Promise<Item[] | undefined> {
    const { payableStatus, withdrawnStatus } = this.ledger.settings;
    const changed = chunk.filter((item) => {
      const statement = now.get(item.transactionId);
      return (
        statement?.statusCode !== (item.sent ? withdrawnStatus : payableStatus) ||
        !this.payees.isAsListed(item, statement)
      );
    });
    return this.ledger.changeAsJob(batch, MARKABLE, async (tx) => {
      const held = await move(changed, 'listed', excepted('changed'), tx);
      for (const { supplierId, note } of await tx.payoutHold.findMany())
        held.push(
          ...(await move(
            chunk.filter((item) => item.supplierId === supplierId),
            'listed',
            excepted('supplier-held', note),
            tx,
          )),
        );
      if (held.length > 0) {
        await this.ledger.recount(batch.id, tx);
        const facts = { transactions: held.map((item) => item.transactionId) };
        await this.audit.record(call, { action: payoutActions.held, ...recordOf(batch), facts }, tx);
      }
      // These were marked for an earlier batch, whose file did not pay them.
      if (
        (
          await move(
            chunk.filter((item) => item.sent),
            'listed',
            { state: 'marked' },
            tx,
          )
        ).length > 0
      )
        await begin(batch, tx);
      const gone = new Set(held.map((item) => item.id));
      return chunk.filter((item) => !item.sent && !gone.has(item.id));
    });
  }

  /** Says whether the batch is still this job's. */
  private async send(batch: PayoutBatch, wave: Item[], call: Call): Promise<boolean> {
    const items = await this.ledger.changeAsJob(batch, MARKABLE, async (tx) => {
      await begin(batch, tx);
      const sending = await move(wave, 'listed', { state: 'sending', sent: true }, tx);
      await this.record(batch, 'intent', sending, call, tx);
      return sending;
    });
    if (!items) return false;

    const status = this.ledger.settings.withdrawnStatus;
    const errors = await Promise.all(
      items.map(({ transactionId: id, startedAt }) => {
        const day = bangkokDay(startedAt);
        return this.upstream.send(transactionCalls.withdraw, { id, from: day, to: day, status }, call).then(
          () => undefined,
          (error: unknown) => error,
        );
      }),
    );
    const failedWith = (codes: string[]): Item[] =>
      items.filter((_, index) => codes.includes(failureOf(errors[index]).code));
    const [refused, undelivered] = [failedWith(['upstream-refused']), failedWith(NOT_DELIVERED)];
    if (refused.length + undelivered.length === 0) return true;

    await this.ledger.change(async (tx) => {
      await move(refused, UNCONFIRMED, { ...excepted('refused'), sent: false }, tx);
      await move(undelivered, 'sending', { state: 'listed', sent: false }, tx);
      await this.record(batch, 'refused', [...refused, ...undelivered], call, tx);
      await this.ledger.recount(batch.id, tx);
    });
    if (undelivered[0]) throw errors[items.indexOf(undelivered[0])];
    return true;
  }

  private async record(
    batch: PayoutBatch,
    outcome: Outcome,
    items: Item[],
    call: Call,
    tx: Transaction,
  ): Promise<void> {
    if (items.length === 0) return;
    const facts = { transactions: items.map((item) => item.transactionId) };
    await this.audit.record(call, { action: payoutActions.marked, ...recordOf(batch), outcome, facts }, tx);
  }
}

/** From here the batch can be neither edited nor cancelled. */
async function begin({ id }: PayoutBatch, tx: Transaction): Promise<void> {
  await tx.payoutBatch.updateMany({ where: { id, state: 'approved' }, data: { state: 'marking' } });
}

/** Changes those of the items that are in a state, and gives them. */
async function move(
  items: Item[],
  state: string | { in: string[] },
  data: Prisma.PayoutItemUpdateManyMutationInput,
  tx: Transaction,
): Promise<Item[]> {
  if (items.length === 0) return [];
  return tx.payoutItem.updateManyAndReturn({
    where: { id: { in: items.map((item) => item.id) }, state },
    data,
    select: { id: true, transactionId: true, startedAt: true },
  });
}
