import { Injectable } from '@nestjs/common';
import {
  both,
  type ExceptionReason,
  maskDigits,
  MAX_BATCH_ITEMS,
  payoutActions,
  payouts,
  Problem,
  reviewedReasons,
  type Transaction as Statement,
} from '@talad/contract';
import { bahtText, startOfNextDay } from '@talad/thai';
import { allRows, isEnabled, transactionCalls } from '@talad/upstream';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Database, type Transaction } from '../../core/database/database';
import { type JobResult, type JobRun, Jobs, type StartJob } from '../../core/jobs/jobs';
import type { PayoutItem } from '../../generated/client';
import { Statements } from '../transactions/statements';
import { Ledger, recordOf } from './ledger';
import { Payees, type Snapshot } from './payees';

interface Candidate {
  statement: Statement;
  snapshot: Snapshot;
  /** The exception that marked it upstream already, so that it must not be marked again. */
  markedAs?: string;
}

type NewItem = Snapshot & { reason: ExceptionReason | null; note: string | null; sent: boolean } & Partial<
    Pick<PayoutItem, 'batchId' | 'accountChange' | 'previousAccount'>
  >;
type LastPaid = Pick<PayoutItem, 'supplierId' | 'accountKey' | 'bank' | 'payee' | 'transactionId'>;

const REVIEWED = { state: 'exception', reason: { in: reviewedReasons }, proposal: null };
const COLUMNS = `"transactionId", claim, "batchId", state, reason, note, sent, "transactionNo", "orderNo", "supplierId", supplier,
  "startedAt", satang, bank, payee, "accountKey", "accountChange", "previousAccount"`;

/** Lists everything payable first, and then claims it all in the transaction that ends the job. */
@Injectable()
export class Preparation {
  private readonly startJob: StartJob<{ cutOff: string }>;

  constructor(
    private readonly db: Database,
    private readonly ledger: Ledger,
    private readonly payees: Payees,
    private readonly statements: Statements,
    private readonly audit: AuditLog,
    private readonly config: Config,
    jobs: Jobs,
  ) {
    this.startJob = jobs.define('payout-preparation', (run: JobRun<{ cutOff: string }>) => this.prepare(run));
  }

  check(call: Call): void {
    call.require('payouts.prepare');
    if (!this.ledger.confirmedSettings) throw new Problem('payouts-off');
    if (!isEnabled(transactionCalls.exportKbank, this.config.upstream.settings))
      throw new Problem('call-disabled', { service: 'finance' });
  }

  /** Up to the end of a day, or else up to now. */
  start(call: Call, lastDay: string | undefined, tx?: Transaction): Promise<{ id: string }> {
    this.check(call);
    // Upstream's filter stops at the second, and the present second may still gain rows.
    const end = Math.min(Date.now(), lastDay ? startOfNextDay(lastDay).getTime() : Infinity);
    const input = { cutOff: new Date(Math.floor(end / 1000) * 1000 - 1).toISOString() };
    const title = both('Prepare pay-outs', 'เตรียมรอบจ่าย');
    return this.startJob(
      call,
      {
        title,
        input,
        permissions: ['payouts.prepare'],
        event: { action: payouts.prepare.audit, facts: input },
      },
      tx,
    );
  }

  private async prepare({ id, input, call, progress }: JobRun<{ cutOff: string }>): Promise<JobResult> {
    const { payableStatus, withdrawnStatus } = this.ledger.settings;
    const cutOff = new Date(input.cutOff);
    const waiting = await this.db.payoutItem.findMany({ where: { ...REVIEWED, startedAt: { lte: cutOff } } });
    const marked = waiting.filter((item) => item.sent);
    const [listed, markedNow] = await Promise.all([
      allRows(this.statements.pages({ type: 'PO', status: payableStatus, end: cutOff }, call)),
      this.payees.reread(marked, call),
    ]);

    const candidates = new Map<string, Candidate>();
    const add = (statement: Statement, markedAs?: string): unknown =>
      candidates.set(statement.id, { statement, snapshot: this.payees.snapshotOf(statement), markedAs });
    // Checked here too, in case a host ignores a filter that it cannot parse.
    for (const statement of listed.toReversed())
      if (
        statement.type === 'PO' &&
        statement.statusCode === payableStatus &&
        statement.startedAt <= input.cutOff
      )
        add(statement);
    for (const item of marked) {
      const statement = markedNow.get(item.transactionId);
      if (statement?.statusCode === withdrawnStatus) add(statement, item.id);
    }
    progress(candidates.size, candidates.size);

    const noLongerPayable = waiting
      .filter((item) => !item.sent && !candidates.has(item.transactionId))
      .map((item) => item.id);
    return {
      commit: async (tx) => {
        await this.ledger.lock(tx);
        const items = await this.claim([...candidates.values()], noLongerPayable, tx);
        await this.compareAccounts(items, tx);
        await this.divide(items, { cutOff, prepareJobId: id }, call, tx);
        const rows = items.map((item) => ({
          ...item,
          state: item.reason ? 'exception' : 'listed',
          payee: `\\x${item.payee.toString('hex')}`,
        }));
        await tx.$executeRawUnsafe(
          `INSERT INTO "PayoutItem" (${COLUMNS}) SELECT ${COLUMNS} FROM json_populate_recordset(NULL::"PayoutItem", $1::json)`,
          JSON.stringify(rows),
        );
      },
    };
  }

  /** Gives the items to add, and releases the exceptions that they replace. */
  private async claim(
    candidates: Candidate[],
    noLongerPayable: string[],
    tx: Transaction,
  ): Promise<NewItem[]> {
    const claims = await tx.$queryRaw<PayoutItem[]>`
      SELECT id, claim, state, reason, proposal, sent, satang, "accountKey", "supplierId" FROM "PayoutItem"
      WHERE claim = ANY(${candidates.map(({ statement }) => statement.id)}::text[])`;
    const claimed = new Map(claims.map((item) => [item.claim, item]));
    const holds = new Map<string | null, string>(
      (await tx.payoutHold.findMany()).map((hold) => [hold.supplierId, hold.note]),
    );
    const outdated = [...noLongerPayable];

    const items = candidates.flatMap(({ statement, snapshot, markedAs }): NewItem[] => {
      const note = holds.get(statement.supplierId) ?? null;
      const reason = this.payees.obstacleTo(statement) ?? (note ? 'supplier-held' : null);
      const earlier = claimed.get(statement.id);
      if (markedAs && earlier?.id !== markedAs) return [];
      if (earlier) {
        const reviewed =
          earlier.state === 'exception' &&
          !earlier.proposal &&
          reviewedReasons.includes(earlier.reason as ExceptionReason);
        if (!reviewed || (earlier.reason === reason && this.payees.isAsListed(earlier, statement))) return [];
        outdated.push(earlier.id);
      }
      return [{ ...snapshot, reason, note, sent: Boolean(markedAs) }];
    });
    await tx.$executeRaw`UPDATE "PayoutItem" SET state = 'released', claim = NULL
      WHERE id = ANY(${outdated}::uuid[]) AND state = 'exception' AND proposal IS NULL AND reason = ANY(${reviewedReasons}::text[])`;
    return items;
  }

  private async compareAccounts(items: NewItem[], tx: Transaction): Promise<void> {
    const rows = await tx.$queryRaw<LastPaid[]>`
      SELECT last.* FROM unnest(${[...new Set(items.flatMap((item) => item.supplierId ?? []))]}::text[]) wanted, LATERAL (
        SELECT "supplierId", "accountKey", bank, payee, "transactionId" FROM "PayoutItem"
        WHERE "supplierId" = wanted AND state IN ('marked', 'paid') ORDER BY "updatedAt" DESC LIMIT 1) last`;
    const lastPaid = new Map(rows.map((row) => [row.supplierId, row]));
    for (const item of items) {
      const last = lastPaid.get(item.supplierId);
      item.accountChange = !last ? 'first' : last.accountKey === item.accountKey ? 'same' : 'changed';
      if (last && item.accountChange === 'changed')
        item.previousAccount = `${last.bank} ${maskDigits(this.payees.open(last).accountNumber ?? '')}`;
    }
  }

  /** Makes a batch for each layout, and gives each payable item its batch's id. */
  private async divide(
    items: NewItem[],
    facts: { cutOff: Date; prepareJobId: string },
    call: Call,
    tx: Transaction,
  ): Promise<void> {
    for (const layout of ['DCT', 'MCL']) {
      const payable = items.filter((item) => !item.reason && (item.bank === 'KBANK') === (layout === 'DCT'));
      while (payable.length > 0) {
        const some = payable.splice(0, MAX_BATCH_ITEMS);
        const [count, satang] = [some.length, some.reduce((sum, item) => sum + item.satang, 0)];
        const batch = await tx.payoutBatch.create({
          data: { ...facts, layout, count, satang, makerId: call.staff.id, maker: call.staff.username },
        });
        for (const item of some) item.batchId = batch.id;
        await this.audit.record(
          call,
          { action: payoutActions.prepared, ...recordOf(batch), facts: { count, total: bahtText(satang) } },
          tx,
        );
      }
    }
  }
}
