import { orders, payouts, products, transactions } from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import { sandboxPayouts } from '@talad/upstream';
import { prepare } from '../../../apps/server/test/support/payouts';
import type { Bench } from '../bench';

// Without `goLive`, reconciling would start at the old pay-outs below, and so read the whole seed.
export const settings = { payouts: { ...sandboxPayouts, goLive: addDays(bangkokDay(Date.now()), -3) } };

export async function measure(bench: Bench) {
  const { talad } = bench;
  const [finance, catalogue] = [await talad.client('finance'), await talad.client('catalogue')];
  let approver = await talad.client('approver');
  const daysAgo = (days) => addDays(bangkokDay(Date.now()), -days);
  const someDay = () => {
    const day = daysAgo(bench.random(80));
    return { from: day, to: day, page: bench.random(10) };
  };
  await bench.load('order-list', finance, orders.list, someDay);
  await bench.load('transaction-list', finance, transactions.payOut, someDay);

  for (const format of ['csv', 'xlsx'])
    await bench.time(`${format}-100k`, () => catalogue.export(products.list, { format }));
  // About 100,000 rows of 25 columns, each with five fields to decrypt.
  const filters = { from: daysAgo(18), to: daysAgo(11) };
  await bench.time('transactions-xlsx', () =>
    finance.export(transactions.payOut, { format: 'xlsx', filters }),
  );

  /** 5,000 pay-outs to KBank accounts, on a day of their own that is long before the seed's. */
  let day = '2020-01-01';
  async function addPayable() {
    day = addDays(day, 1);
    await talad.db.query(
      `INSERT INTO sandbox.statement ("TransactionTypeCode", "TransactionStatusCode", "SupplierId", "StartedAt", amount)
       SELECT 'PO', 'READY', payees[1 + n % cardinality(payees)], $1::timestamp + n * interval '10 seconds', 10000 + n
       FROM generate_series(1, 5000) n, (SELECT array_agg("SupplierId") AS payees FROM sandbox.supplier_bank
         WHERE "NameForFinance" = 'KBANK' AND length("AccountNumber") = 10) known`,
      [day],
    );
  }
  // It watches the job, since polling the batch's totals would cost more than the work.
  async function release([{ id }]) {
    await approver.ok(payouts.approve, { id, revision: 1 });
    const { rows } = await talad.db.query('SELECT "jobId" FROM "PayoutBatch" WHERE id = $1', [id]);
    await approver.finished(rows[0].jobId);
    const { state, count } = await approver.ok(payouts.batch, { id });
    if (state !== 'released' || count !== 5000) throw new Error(`The batch is ${state}, with ${count} items`);
  }
  await bench.time('batch-5k-prepare', () => prepare(finance, { to: day }), { before: addPayable });
  await bench.time('batch-5k-release', release, {
    async before() {
      // Approval needs a code from the last five minutes.
      approver = await talad.newClient('approver');
      await addPayable();
      return prepare(finance, { to: day });
    },
  });
  await bench.load('payout-summary', approver, payouts.summary);
}
