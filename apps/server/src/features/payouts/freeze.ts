import { Problem } from '@talad/contract';
import type { Transaction } from '../../core/database/database';

// A restored database has forgotten what was paid after its backup. The functions named here are in the migrations.

export interface Freeze {
  frozen: boolean;
  /** Names this copy of the database, so that a reconciliation of another copy does not count for it. */
  copy: string;
}

export async function freezeOf(db: Pick<Transaction, '$queryRaw'>): Promise<Freeze> {
  const [freeze] = await db.$queryRaw<[Freeze]>`SELECT * FROM payouts_freeze()`;
  return freeze;
}

export async function refuseIfFrozen(db: Pick<Transaction, '$queryRaw'>): Promise<void> {
  if ((await freezeOf(db)).frozen) throw new Problem('payouts-frozen');
}

const RECONCILED_WITHIN_MS = 24 * 3_600_000;

export async function mayThaw(
  db: Pick<Transaction, 'reconciliation'>,
  { frozen, copy }: Freeze,
): Promise<boolean> {
  const finishedAt = { gt: new Date(Date.now() - RECONCILED_WITHIN_MS) };
  return frozen && (await db.reconciliation.count({ where: { copy, finishedAt } })) > 0;
}
