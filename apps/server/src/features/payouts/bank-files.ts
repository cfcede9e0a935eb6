import { Injectable } from '@nestjs/common';
import { type Failure, failureOf, payoutActions, Problem } from '@talad/contract';
import {
  type BankFile,
  differenceBetween,
  type Layout,
  readBankFile,
  UnreadableFile,
  writeBankFile,
} from '@talad/kbank';
import { bahtText, bangkokDay } from '@talad/thai';
import { transactionCalls } from '@talad/upstream';
import contentDisposition from 'content-disposition';
import { auditable, AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, json, type Transaction } from '../../core/database/database';
import { FileStore } from '../../core/files/file-store';
import { Upstream } from '../../core/upstream/upstream';
import { Vault } from '../../core/vault';
import type { PayoutBatch, PayoutExport, PayoutItem } from '../../generated/client';
import { Ledger, recordOf, referenceOf } from './ledger';
import { clearingCodeOf, Payees } from './payees';

const DEFAULT_NAME = 'export.txt';

/** Upstream's name for the file, without folders or odd characters, and always ending in .txt. */
export function fileNameFrom(disposition: string | undefined): string {
  let given = '';
  try {
    given = contentDisposition.parse(disposition ?? '').parameters.filename ?? '';
  } catch {
    return DEFAULT_NAME;
  }
  const name = given
    .replace(/^.*[/\\]/s, '')
    .replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_')
    .replace(/^[._]+/, '')
    .slice(0, 100);
  return name ? name.replace(/(\.txt)?$/i, (ending) => ending || '.txt') : DEFAULT_NAME;
}

/** Gets a batch its file. Each attempt is stored before it is made, and only a file that equals the batch is released. */
@Injectable()
export class BankFiles {
  constructor(
    private readonly db: Database,
    private readonly ledger: Ledger,
    private readonly payees: Payees,
    private readonly upstream: Upstream,
    private readonly files: FileStore,
    private readonly vault: Vault,
    private readonly audit: AuditLog,
  ) {}

  async produce(batch: PayoutBatch, call: Call): Promise<void> {
    const [attempt, items] = await Promise.all([
      this.db.payoutExport.findFirstOrThrow({ where: { batchId: batch.id }, orderBy: { id: 'desc' } }),
      this.db.payoutItem.findMany({
        where: { batchId: batch.id, state: 'marked' },
        orderBy: [{ startedAt: 'asc' }, { transactionId: 'asc' }],
      }),
    ]);
    // Whoever asked has died since. Any file that upstream made then reached nobody.
    if (attempt.state === 'asked') return this.block(batch, attempt, { code: 'bank-file-lost' }, call);
    // The bank would refuse it, and each line would then need two people to be paid again.
    if (attempt.state === 'wanted' && (batch.effectiveDay as string) < bangkokDay(Date.now()))
      return this.block(batch, attempt, { code: 'effective-day-passed' }, call);
    const expected = this.fileFor(batch, items);
    const stored =
      attempt.state === 'wanted' ? await this.obtain(batch, attempt, items, expected, call) : attempt;
    if (stored?.state !== 'stored') return;

    const bytes = this.vault.open(stored.bytes as Uint8Array, placeOf(stored));
    const failure = faultIn(bytes, expected);
    await (failure
      ? this.block(batch, stored, failure, call)
      : this.release(batch, stored, bytes, items, call));
  }

  private fileFor(batch: PayoutBatch, items: PayoutItem[]): BankFile {
    const { debitAccount, payerName, feePayer } = this.ledger.settings;
    const payments = items.map((item) => {
      const { accountNumber, accountName, branchCode, taxId } = this.payees.open(item);
      return {
        account: accountNumber ?? '',
        satang: Number(item.satang),
        name: accountName ?? '',
        reference: item.transactionNo ?? item.transactionId,
        taxId: /^\d{13}$/.exec(taxId?.replace(/[\s-]/g, '') ?? '')?.[0] ?? '',
        memo: '',
        bank: clearingCodeOf(item.bank),
        branch: /^\d{1,4}$/.exec(branchCode ?? '')?.[0].padStart(4, '0'),
      };
    });
    const days = { createdDay: bangkokDay(Date.now()), effectiveDay: batch.effectiveDay as string };
    return {
      layout: batch.layout as Layout,
      reference: referenceOf(batch),
      debitAccount,
      payerName,
      feePayer,
      ...days,
      payments,
    };
  }

  private async obtain(
    batch: PayoutBatch,
    attempt: PayoutExport,
    items: PayoutItem[],
    expected: BankFile,
    call: Call,
  ): Promise<PayoutExport | undefined> {
    const event = { action: payoutActions.asked, ...recordOf(batch), facts: { source: attempt.source } };
    const store = (from: string, name: string, bytes: Buffer): Promise<PayoutExport | undefined> =>
      this.advance(
        attempt,
        from,
        { state: 'stored', name, bytes: this.vault.seal(bytes, placeOf(attempt)) },
        (tx) => this.audit.record(call, event, tx),
      );
    if (attempt.source === 'talad')
      return store('wanted', `${referenceOf(batch)}.txt`, writeBankFile(expected));

    const asked = await this.advance(attempt, 'wanted', { state: 'asked' }, (tx) =>
      this.audit.record(call, { ...event, outcome: 'intent' }, tx),
    );
    if (!asked) return undefined;
    const request = { ...expected, ids: items.map((item) => item.transactionId) };
    const file = await this.upstream
      .send(transactionCalls.exportKbank, request, call)
      .catch((error: unknown) => this.block(batch, asked, failureOf(error), call));
    return file ? store('asked', fileNameFrom(file.disposition), file.bytes) : undefined;
  }

  private async block(
    batch: PayoutBatch,
    attempt: PayoutExport,
    failure: Failure,
    call: Call,
  ): Promise<void> {
    const action = attempt.state === 'stored' ? payoutActions.released : payoutActions.asked;
    const outcome = ['outcome-unknown', 'bank-file-lost', 'internal'].includes(failure.code)
      ? 'unknown'
      : 'refused';
    await this.advance(attempt, attempt.state, { state: 'failed', failure: json(failure) }, async (tx) => {
      await tx.payoutBatch.update({ where: { id: batch.id }, data: { state: 'blocked' } });
      await this.audit.record(
        call,
        { action, ...recordOf(batch), outcome, facts: { error: auditable(failure) } },
        tx,
      );
    });
  }

  private async release(
    batch: PayoutBatch,
    attempt: PayoutExport,
    bytes: Buffer,
    items: PayoutItem[],
    call: Call,
  ): Promise<void> {
    const [periodFrom, periodTo] = [items[0], items.at(-1)].map((item) =>
      bangkokDay((item as PayoutItem).startedAt),
    ) as [string, string];
    const fileId = await this.files.write(
      {
        ownerId: null,
        kind: 'bank',
        name: attempt.name ?? DEFAULT_NAME,
        contentType: 'text/plain; charset=windows-874',
        permissions: ['payouts.download'],
        expiresAt: null,
        periodFrom,
        periodTo,
      },
      [bytes],
    );
    // The file now holds the same bytes.
    await this.advance(attempt, 'stored', { state: 'released', bytes: null }, async (tx) => {
      const { sha256 } = await tx.file.update({
        where: { id: fileId },
        data: { ready: true, rows: batch.count, satang: batch.satang },
      });
      await tx.payoutBatch.update({ where: { id: batch.id }, data: { state: 'released', fileId } });
      const facts = { count: batch.count, total: bahtText(Number(batch.satang)), sha256 };
      await this.audit.record(call, { action: payoutActions.released, ...recordOf(batch), facts }, tx);
    }).finally(() => this.files.discard(fileId));
  }

  /** Moves an attempt on, unless another worker has. */
  private advance(
    { id }: PayoutExport,
    from: string,
    data: Parameters<Transaction['payoutExport']['update']>[0]['data'],
    alongside: (tx: Transaction) => Promise<void>,
  ): Promise<PayoutExport | undefined> {
    return this.ledger.change(async (tx) => {
      const [moved] = await tx.payoutExport.updateManyAndReturn({ where: { id, state: from }, data });
      if (moved) await alongside(tx);
      return moved;
    });
  }
}

function placeOf({ id }: PayoutExport): string {
  return `bank file ${id}`;
}

function faultIn(bytes: Buffer, expected: BankFile): Failure | undefined {
  try {
    const difference = differenceBetween(expected, readBankFile(bytes));
    return difference && new Problem('bank-file-differs', { values: { ...difference } }).failure;
  } catch (error) {
    if (error instanceof UnreadableFile) return { code: 'bank-file-unreadable', detail: error.message };
    throw error;
  }
}
