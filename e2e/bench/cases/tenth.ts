// The reports on a tenth of the suppliers, with their orders and transactions. It removes the rest, so it runs last.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench } from '../bench';
import { loadReports } from './reports';

export const load = ['index'];

export async function measure(bench: Bench) {
  if (!bench.options.only.test('report-summary-tenth')) return;
  const { db } = bench.talad;
  for (const table of ['orders', 'statement']) {
    await db.query(`DELETE FROM sandbox.${table} WHERE "SupplierId" % 10 > 0`);
    await db.query(`VACUUM (FULL, ANALYZE) sandbox.${table}`);
  }
  await db.query('TRUNCATE "IndexedOrder", "IndexedTransaction", "LedgerDay", "LedgerPass"');
  await bench.talad.pauseIndex(false);
  const start = performance.now();
  while ((await db.query('SELECT FROM "LedgerPass" WHERE "asOf" IS NOT NULL')).rowCount < 6) await sleep(250);
  const ms = Math.round(performance.now() - start);
  const { rows } = await db.query('SELECT sum(rows)::int AS rows FROM "LedgerDay"');
  bench.report({ case: 'index-first-load', ms, ...rows[0] });
  await db.query('VACUUM ANALYZE "IndexedOrder", "IndexedTransaction"');
  await Promise.all([bench.talad.pauseIndex(true), bench.talad.run('server', 'serve')]);
  await loadReports(bench, '-tenth');
}
