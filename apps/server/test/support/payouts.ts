import { payouts } from '@talad/contract';
import { type Client, eventually } from './client';
import type { Talad } from './talad';

/** Suppliers whose seeded accounts are at KBank and at another bank. */
export const [AT_KBANK, AT_SCB] = [1, 2];

/** Puts the seed's payable rows aside, so that a test pays only its own. */
export function setSeedAside(talad: Talad) {
  return talad.sql(
    `UPDATE sandbox.statement SET "TransactionStatusCode" = 'ON_HOLD' WHERE "TransactionStatusCode" = 'READY'`,
  );
}

/** Payable transactions of these amounts in satang, from two days ago. Gives their ids. */
export async function addPayable(talad: Talad, amounts: number[], supplier = AT_KBANK): Promise<string[]> {
  const rows = await talad.sql(
    `INSERT INTO sandbox.statement ("TransactionTypeCode", "TransactionStatusCode", "SupplierId", "StartedAt", amount)
     SELECT 'PO', 'READY', $1, (now() AT TIME ZONE 'Asia/Bangkok')::date - 2 + n * interval '1 second', amount
     FROM unnest($2::bigint[]) WITH ORDINALITY given (amount, n) RETURNING "StatementTransactionId"::text AS id`,
    [supplier, amounts],
  );
  return rows.map((row) => row.id);
}

export async function prepare(maker: Client, input = {}) {
  const job = await maker.finished((await maker.ok(payouts.prepare, input)).id);
  if (job.state !== 'done') throw new Error(`Preparation: ${JSON.stringify(job)}`);
  const { items } = await maker.ok(payouts.batches, { prepareJobId: job.id });
  return items.toSorted((a, b) => a.layout.localeCompare(b.layout));
}

/** The batch, once it waits for a person or has ended. */
export function atRest(client: Client, id: string) {
  return eventually(
    () => client.ok(payouts.batch, { id }),
    (batch) => batch.next !== 'working',
  );
}

export async function approve(approver: Client, { id }: { id: string }) {
  const { revision } = await approver.ok(payouts.batch, { id });
  await approver.ok(payouts.approve, { id, revision });
  return atRest(approver, id);
}

/** The live item of each of these transactions. */
export async function itemsOf(talad: Pick<Talad, 'db'>, ids: string[]) {
  const items = await talad.db.payoutItem.findMany({ where: { claim: { in: ids } } });
  return ids.map((id) => items.find((item) => item.claim === id));
}
