import Fastify from 'fastify';
import { collectDefaultMetrics, Gauge } from 'prom-client';
import type { Database } from '../../core/database/database';
import { registry } from '../../core/metrics';

const gauges = {
  talad_jobs_under_way: [
    'Jobs queued or running',
    `SELECT count(*) FROM "Job" WHERE state IN ('queued', 'running')`,
  ],
  talad_job_wait_seconds: [
    'How long the oldest queued job has waited',
    `SELECT coalesce(date_part('epoch', now() - min("createdAt")), 0) FROM "Job" WHERE state = 'queued'`,
  ],
  talad_audit_unsealed: ['Audit rows that wait for a seal', 'SELECT count(*) FROM "AuditUnsealed"'],
  talad_payouts_frozen: [
    '1 while pay-outs are frozen after a restore',
    'SELECT frozen::int FROM payouts_freeze()',
  ],
} as const;

/** On a port of its own, so that no proxy in front of the console can expose it. */
export async function serveMetrics(
  db: Database,
  address: { host: string; port: number },
): Promise<{ close(): Promise<unknown> }> {
  collectDefaultMetrics({ register: registry });
  for (const [name, [help, query]] of Object.entries(gauges)) {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [registry],
      // With the database down, the rest are needed more than ever.
      collect: () =>
        db.pool.query<{ value: string }>(`SELECT (${query}) AS value`).then(
          ({ rows }) => gauge.set(Number(rows[0]?.value)),
          () => gauge.set(NaN),
        ),
    });
  }
  const http = Fastify({ forceCloseConnections: true });
  http.get('/metrics', (_, reply) => (reply.type(registry.contentType), registry.metrics()));
  http.get('/live', () => 'live');
  await http.listen(address);
  return http;
}
