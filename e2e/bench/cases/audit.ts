import { audit, auditActions } from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import type { Bench } from '../bench';

const actions = [...auditActions.keys()];

/** Made-up rows from 50 people over 29 days, inserted directly and so neither signed nor queued for sealing. */
async function seed({ talad: { db } }: Bench, rows: number) {
  await db.query(`BEGIN; SET LOCAL session_replication_role = replica;
    INSERT INTO "AuditEntry" (at, actor, action, "recordType", "recordId", "recordName", outcome, changes, facts, "requestId", ip, "userAgent")
    SELECT now() - interval '29 days' * (1 - n / ${rows}.0), 'staff' || 1 + n % 50, action, split_part(action, '.', 1), record,
      'สินค้า ' || record, CASE WHEN n % 97 = 0 THEN 'denied' ELSE 'done' END,
      '[{"field": "name", "from": "Before", "to": "After"}]', '{}', md5(n::text)::uuid, '127.0.0.1', 'seed'
    FROM generate_series(1, ${rows}) n, LATERAL (SELECT n * 7919::bigint % 100000 AS record,
      ('{${actions.join()}}'::text[])[1 + n / 7 % ${actions.length}] AS action) chosen; COMMIT`);
  await db.query('VACUUM ANALYZE "AuditEntry"');
}

export async function measure(bench: Bench) {
  const rows = bench.options.size === 'large' ? 1_000_000 : 100_000;
  const action = () => actions[bench.random(actions.length) - 1];
  const actor = () => `staff${bench.random(50)}`;
  const day = () => addDays(bangkokDay(Date.now()), -bench.random(28));
  const cases = Object.entries({
    'audit-by-user': () => ({ actor: actor() }),
    'audit-deep-page': () => ({ cursor: `${Date.now() - bench.random(28 * 86_400_000)}_${rows}` }),
    'audit-by-action': () => ({ action: action(), to: day() }),
    'audit-by-record': () => ({ recordId: bench.random(100_000) }),
    'audit-by-name': () => ({ q: `ค้า ${9999 + bench.random(90_000)}` }),
    'audit-combined': () => ({ actor: actor(), action: action(), outcome: 'denied' }),
  }).filter(([name]) => bench.options.only.test(name));
  if (cases.length === 0) return;

  await seed(bench, rows);
  const client = await bench.talad.client('support');
  const scans = async () => {
    // Postgres publishes a connection's counts when it closes.
    await bench.talad.run('server', 'serve');
    const counted = await bench.talad.db.query(
      `SELECT seq_scan FROM pg_stat_user_tables WHERE relname = 'AuditEntry'`,
    );
    return Number(counted.rows[0].seq_scan);
  };
  const before = await scans();
  for (const [name, input] of cases) await bench.load(name, client, audit.list, input);
  bench.report({ case: 'audit-table-scans', rows, scans: (await scans()) - before });
}
