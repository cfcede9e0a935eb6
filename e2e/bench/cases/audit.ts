import { audit, auditActions } from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import type { Bench } from '../bench';

const actions = [...auditActions.keys()];

export const load = ['audit'];

export async function measure(bench: Bench) {
  const action = () => actions[bench.random(actions.length) - 1];
  const actor = () => `made-up${bench.random(50)}`;
  const day = () => addDays(bangkokDay(Date.now()), -bench.random(28));
  const cases = Object.entries({
    'audit-by-user': () => ({ actor: actor() }),
    'audit-deep-page': () => ({ cursor: `${Date.now() - bench.random(28 * 86_400_000)}_1000000` }),
    'audit-by-action': () => ({ action: action(), to: day() }),
    'audit-by-record': () => ({ recordId: bench.random(100_000) }),
    'audit-by-name': () => ({ q: `อย่าง ${9999 + bench.random(90_000)}` }),
    'audit-combined': () => ({ actor: actor(), action: action(), outcome: 'denied' }),
  });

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
  bench.report({ case: 'audit-table-scans', scans: (await scans()) - before });
  await bench.time('audit-verify', async () => {
    const job = await client.finished((await client.ok(audit.verify)).id);
    const { verified } = await client.ok(audit.sealing);
    if (job.state !== 'done' || verified.findings.length > 0)
      throw new Error(JSON.stringify(verified ?? job));
  });
}
