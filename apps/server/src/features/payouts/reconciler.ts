import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { failureOf, type FindingKind, payouts, Problem, type Transaction } from '@talad/contract';
import { bangkokDay, startOfDay } from '@talad/thai';
import { everyPage, withSecondPass } from '@talad/upstream';
import { Call } from '../../core/call';
import { Database, json, Prisma } from '../../core/database/database';
import { type JobRun, Jobs, type StartJob } from '../../core/jobs/jobs';
import type { PayoutItem } from '../../generated/client';
import { Statements } from '../transactions/statements';
import { freezeOf } from './freeze';
import { Ledger } from './ledger';
import { Payees } from './payees';

type Claim = Pick<PayoutItem, 'claim' | 'state' | 'sent' | 'updatedAt'>;
type Watcher = Partial<Pick<JobRun<unknown>, 'progress' | 'signal'>>;

/** Compares upstream's pay-outs with our claims. It only reports. */
@Injectable()
export class Reconciler {
  private readonly startJob: StartJob<object>;

  constructor(
    private readonly db: Database,
    private readonly ledger: Ledger,
    private readonly payees: Payees,
    private readonly statements: Statements,
    jobs: Jobs,
  ) {
    this.startJob = jobs.define('payout-reconciliation', (run) =>
      this.reconcile(run.call, run).then(() => ({})),
    );
  }

  start(call: Call): Promise<{ id: string }> {
    if (!this.ledger.confirmedSettings) throw new Problem('payouts-off');
    return this.startJob(call, {
      title: payouts.findings.title,
      input: {},
      permissions: ['payouts.prepare'],
      event: {},
    });
  }

  /** One worker takes each day. A run that failed or died is tried again after an hour. */
  @Interval(300_000)
  async daily(): Promise<void> {
    if (!this.ledger.confirmedSettings) return;
    const taken = await this.db.$executeRaw`
      INSERT INTO "Reconciliation" AS run (day, "startedAt") VALUES (${bangkokDay(Date.now())}, now())
      ON CONFLICT (day) DO UPDATE SET "startedAt" = now()
      WHERE (run."finishedAt" IS NULL OR run.failure IS NOT NULL) AND run."startedAt" < now() - interval '1 hour'`;
    if (taken) await this.reconcile(new Call(), {});
  }

  private async reconcile(call: Call, watcher: Watcher): Promise<void> {
    const startedAt = new Date();
    const day = bangkokDay(startedAt);
    const ended = (
      result: Pick<Prisma.ReconciliationCreateInput, 'checked' | 'failure' | 'copy'>,
    ): Prisma.ReconciliationUpsertArgs => {
      const update = { ...result, finishedAt: new Date() };
      return { where: { day }, create: { day, startedAt, ...update }, update };
    };
    try {
      const { checked, findings } = await withSecondPass(() => this.compare(startedAt, call, watcher));
      await this.ledger.changeEvenIfFrozen(async (tx) => {
        await tx.payoutFinding.deleteMany();
        await tx.$executeRaw`INSERT INTO "PayoutFinding" SELECT * FROM json_populate_recordset(NULL::"PayoutFinding", ${JSON.stringify(findings)}::json)`;
        await tx.reconciliation.upsert(
          ended({ checked, failure: Prisma.DbNull, copy: (await freezeOf(tx)).copy }),
        );
      });
    } catch (error) {
      if (!watcher.signal?.aborted)
        await this.db.reconciliation.upsert(ended({ failure: json(failureOf(error)) }));
      throw error;
    }
  }

  private async compare(
    startedAt: Date,
    call: Call,
    { progress, signal }: Watcher,
  ): Promise<{ checked: number; findings: object[] }> {
    const oldest = async (): Promise<Date> =>
      (await this.db.payoutItem.aggregate({ _min: { startedAt: true } }))._min.startedAt ?? startedAt;
    const start = startOfDay(this.ledger.settings.goLive ?? bangkokDay(await oldest()));
    const findings: object[] = [];
    let checked = 0;
    for await (const { items, total } of everyPage(
      this.statements.pages({ type: 'PO', start, end: startedAt }, call),
    )) {
      signal?.throwIfAborted();
      const { rows } = await this.db.pool.query<Claim>(
        'SELECT claim, state, sent, "updatedAt" FROM "PayoutItem" WHERE claim = ANY($1)',
        [items.map((item) => item.id)],
      );
      const claims = new Map(rows.map((row) => [row.claim, row]));
      for (const transaction of items) {
        const { id, transactionNo, orderNo, name: supplier } = transaction;
        const kind = this.findingIn(transaction, claims.get(id), startedAt);
        if (kind)
          findings.push({
            id,
            kind,
            transactionNo,
            orderNo,
            supplier,
            startedAt: transaction.startedAt,
            satang: this.payees.satangOf(transaction),
          });
      }
      checked += items.length;
      progress?.(checked, total);
    }
    return { checked, findings };
  }

  private findingIn(
    { statusCode, startedAt }: Transaction,
    claim: Claim | undefined,
    since: Date,
  ): FindingKind | undefined {
    // It moved while we were reading, so the two sides are not of one moment.
    if (claim && claim.updatedAt > since) return undefined;
    const { payableStatus, withdrawnStatus } = this.ledger.settings;
    const ours = claim?.sent || claim?.state === 'withdrawn' || claim?.state === 'paid-elsewhere';
    if (statusCode === withdrawnStatus) return ours ? undefined : 'unclaimed';
    if (statusCode !== payableStatus) return undefined;
    if (claim) return ['marked', 'paid', 'withdrawn'].includes(claim.state) ? 'payable-again' : undefined;
    // Today's have had no chance yet.
    return bangkokDay(startedAt) < bangkokDay(since) ? 'unbatched' : undefined;
  }
}
