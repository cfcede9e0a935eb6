import { Controller } from '@nestjs/common';
import { failureOf, type Input, isProblem, type Reply, type Service, system } from '@talad/contract';
import * as upstreamApi from '@talad/upstream';
import * as z from 'zod';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Database } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { JobQueue } from '../../core/jobs/job-queue';
import { Upstream } from '../../core/upstream/upstream';

type Status = Reply<typeof system.status>;

const FACTS = `SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
  pg_database_size(current_database())::float8 AS bytes,
  (SELECT count(*) FROM "Worker" WHERE "aliveUntil" > now())::int AS workers,
  (SELECT count(*) FROM "Job" WHERE state = 'queued')::int AS queued,
  (SELECT count(*) FROM "Job" WHERE state = 'running')::int AS running,
  (SELECT count(*) FROM "Job" WHERE state = 'failed' AND "finishedAt" > now() - interval '1 day')::int AS failed,
  (SELECT count(*) FROM "AuditUnsealed")::int AS unsealed,
  (SELECT to_json(at) FROM "AuditEntry" WHERE id = (SELECT min(id) FROM "AuditUnsealed")) AS "unsealedSince",
  (SELECT to_json(at) FROM "AuditSeal" ORDER BY number DESC LIMIT 1) AS "sealedAt"`;

const PASSES = `SELECT ledger AS name, reach, to_json("asOf") AS "asOf", failure,
    CASE WHEN cursor IS NOT NULL THEN done END AS done, total FROM "LedgerPass" WHERE reach <> 'recent'
  UNION ALL SELECT name, 'all', to_json("asOf"), failure, CASE WHEN "runningUntil" > now() THEN done END, total FROM "IndexPass"`;

@Controller()
export class StatusController {
  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly upstream: Upstream,
    private readonly config: Config,
  ) {}

  @Serves(system.status)
  async status(): Promise<Status> {
    const [facts, passes, reachable] = await Promise.all([
      this.db.pool.query<Omit<Status, 'queue' | 'index' | 'indexPaused'>>(FACTS),
      this.db.pool.query<Status['index'][number]>(`${PASSES} ORDER BY name, reach DESC`),
      this.queue.isReachable(),
    ]);
    return {
      ...(facts.rows[0] as Status),
      queue: { backend: this.config.redisUrl ? 'Redis' : 'PostgreSQL', reachable },
      index: passes.rows,
      indexPaused: this.config.upstream.settings.index.paused,
    };
  }

  @Serves(system.probe)
  async probe({ service }: Input<typeof system.probe>, call: Call): Promise<Reply<typeof system.probe>> {
    const read = lightestRead(service);
    if (!read) return { ms: null, failure: null };
    const start = performance.now();
    // A refusal is an answer too: the probe's values are made up.
    const failure = await this.upstream.send(read, undefined, call).then(
      () => null,
      (error: unknown) => (isProblem(error, 'upstream-refused') ? null : failureOf(error)),
    );
    return { ms: Math.round(performance.now() - start), failure };
  }
}

/** The service's first specified read, asking for one row. */
function lightestRead(service: Service): upstreamApi.UpstreamCall<undefined> | undefined {
  const read = upstreamApi
    .callsIn(upstreamApi)
    .find((call) => call.service === service && call.method === 'GET' && !call.assumedCall);
  if (!read) return undefined;
  const fields = upstreamApi.fieldsOf(read).filter(({ required, usual }) => required || usual !== undefined);
  const request = Object.fromEntries(
    fields.map(({ name, usual }) => [name, typeof usual === 'string' ? usual : 1]),
  );
  return { ...read, toWire: () => request, reply: z.unknown() };
}
