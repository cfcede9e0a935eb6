import { Injectable } from '@nestjs/common';
import type { ExceptionReason, Transaction } from '@talad/contract';
import { arabicDigits, bangkokDay, banks, parseBaht } from '@talad/thai';
import { allRows, type Trace } from '@talad/upstream';
import pLimit from 'p-limit';
import { Vault } from '../../core/vault';
import type { PayoutItem } from '../../generated/client';
import { around, Statements } from '../transactions/statements';
import { Ledger } from './ledger';

export interface Payee {
  accountNumber: string | null;
  accountName: string | null;
  branchCode: string | null;
  taxId: string | null;
}

/** What an item keeps of its transaction. */
export type Snapshot = Pick<
  PayoutItem,
  | 'transactionId'
  | 'claim'
  | 'transactionNo'
  | 'orderNo'
  | 'supplierId'
  | 'supplier'
  | 'startedAt'
  | 'bank'
  | 'accountKey'
> & {
  satang: number;
  payee: Buffer<ArrayBuffer>;
};

const MOST_TO_ANOTHER_BANK = 2_000_000_00;
const DAYS_AT_ONCE = 4;
const banksByCode = new Map(banks.map((bank) => [bank.code, bank]));

export function clearingCodeOf(bank: string | null): string | undefined {
  return banksByCode.get(bank ?? '')?.clearingCode ?? undefined;
}

/** People write accounts with dashes and spaces. */
function accountOf({ accountNumber }: Transaction): string | null {
  return arabicDigits(accountNumber ?? '').replace(/[\s-]/g, '') || null;
}

/** Who a transaction pays and how much. */
@Injectable()
export class Payees {
  constructor(
    private readonly vault: Vault,
    private readonly ledger: Ledger,
    private readonly statements: Statements,
  ) {}

  satangOf(transaction: Transaction): number {
    const field = this.ledger.confirmedSettings?.payableAmount === 'Amount' ? 'amount' : 'total';
    return parseBaht(transaction[field]) ?? 0;
  }

  /** Why no bank file can pay it. */
  obstacleTo(transaction: Transaction): ExceptionReason | null {
    const [account, satang] = [accountOf(transaction), this.satangOf(transaction)];
    const bank = banksByCode.get(transaction.bank ?? '');
    if (satang <= 0) return 'not-positive';
    if (bank?.code === 'TRUEWALLET') return 'wallet';
    if (bank?.code === 'TBANK') return 'retired-bank';
    if (!account) return transaction.unreadable.includes('accountNumber') ? 'bad-account' : 'no-account';
    if (!bank?.accountDigits.includes(account.length) || !/^0*[1-9]\d*$/.test(account)) return 'bad-account';
    return bank.code !== 'KBANK' && satang > MOST_TO_ANOTHER_BANK ? 'over-limit' : null;
  }

  snapshotOf(transaction: Transaction): Snapshot {
    const { id, transactionNo, orderNo, supplierId, name, bank, accountName, branchCode, taxId } =
      transaction;
    const payee: Payee = {
      accountNumber: accountOf(transaction),
      accountName: accountName ?? name,
      branchCode,
      taxId,
    };
    return {
      transactionId: id,
      claim: id,
      transactionNo,
      orderNo,
      supplierId,
      supplier: name,
      startedAt: new Date(transaction.startedAt),
      satang: this.satangOf(transaction),
      bank,
      payee: this.vault.seal(JSON.stringify(payee), `payee ${id}`),
      accountKey: this.accountKeyOf(transaction),
    };
  }

  open({ payee, transactionId }: Pick<PayoutItem, 'payee' | 'transactionId'>): Payee {
    return JSON.parse(this.vault.open(payee, `payee ${transactionId}`).toString());
  }

  /** Whether the same money would go to the same place. */
  isAsListed(
    item: Pick<PayoutItem, 'satang' | 'accountKey' | 'supplierId'>,
    transaction: Transaction,
  ): boolean {
    return (
      Number(item.satang) === this.satangOf(transaction) &&
      item.supplierId === transaction.supplierId &&
      item.accountKey === this.accountKeyOf(transaction)
    );
  }

  /** These items' transactions as they are now. No status filter is used, since marking would shift its pages. */
  async reread(items: Pick<PayoutItem, 'startedAt'>[], trace: Trace): Promise<Map<string, Transaction>> {
    const days = new Map<string, [first: Date, last: Date]>();
    for (const { startedAt } of items.toSorted((a, b) => a.startedAt.getTime() - b.startedAt.getTime())) {
      const day = bangkokDay(startedAt);
      days.set(day, [days.get(day)?.[0] ?? startedAt, startedAt]);
    }
    const listed = await pLimit(DAYS_AT_ONCE).map(days.values(), (span) =>
      allRows(this.statements.pages({ type: 'PO', ...around(...span) }, trace)),
    );
    return new Map(listed.flat().map((transaction) => [transaction.id, transaction]));
  }

  private accountKeyOf(transaction: Transaction): string {
    return this.vault.digest(`account ${transaction.bank} ${accountOf(transaction)}`);
  }
}
