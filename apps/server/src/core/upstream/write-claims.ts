import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { type Failure, Problem } from '@talad/contract';
import { type AuditEvent, AuditLog, auditRow } from '../audit/audit-log';
import { INSERT_AUDIT_ROWS } from '../audit/audit-row';
import type { Call } from '../call';
import { Config } from '../config';
import { Database } from '../database/database';

export interface Claim {
  key: string;
  token: string;
}

/** How a create ended, kept for its repeats. */
export type Ending = { result: unknown } | { failure: Failure };

const POLL_MS = 40;
const REMEMBERED = `now() + interval '1 day'`;
const UNKNOWN: Ending = { failure: { code: 'outcome-unknown', service: 'back-office' } };

/**
 * The bookkeeping around an upstream write. A claim keeps other writes off the same record or key, on every
 * instance. Each step is one statement, so the claim and the audit log cannot disagree.
 */
@Injectable()
export class WriteClaims {
  private readonly deadlineMs: number;

  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    config: Config,
  ) {
    this.deadlineMs = config.upstream.settings.deadlineMs;
  }

  /** Waits for a write that holds the key. Gives its ending instead, if that was kept. */
  async take(key: string, fingerprint: string | null): Promise<Claim | Ending> {
    const token = randomUUID();
    for (const deadline = Date.now() + 2 * this.deadlineMs; Date.now() < deadline; await sleep(POLL_MS)) {
      const taken = await this.db.pool.query(
        `INSERT INTO "WriteClaim" (key, token, fingerprint, "expiresAt") VALUES ($1, $2, $3, ${this.lease()}) ON CONFLICT DO NOTHING`,
        [key, token, fingerprint],
      );
      if (taken.rowCount) return { key, token };
      const held = await this.db.writeClaim.findUnique({ where: { key } });
      if (held && held.fingerprint !== fingerprint) throw new Problem('key-reused');
      if (held?.ending) return held.ending as unknown as Ending;
      if (held && held.expiresAt < new Date()) await this.settleAbandoned();
    }
    throw new Problem('busy');
  }

  async recordIntent({ key, token }: Claim, call: Call, event: AuditEvent): Promise<string> {
    const { rows } = await this.db.pool.query<{ id: string }>(
      `WITH held AS (SELECT FROM "WriteClaim" WHERE key = $2 AND token = $3 FOR UPDATE),
         intent AS (${INSERT_AUDIT_ROWS} WHERE EXISTS (SELECT FROM held) RETURNING id)
       UPDATE "WriteClaim" SET "intentId" = intent.id, "expiresAt" = ${this.lease()} FROM intent WHERE key = $2 RETURNING intent.id`,
      [this.audit.signed([auditRow(call, { ...event, outcome: 'intent' })]), key, token],
    );
    if (!rows[0]) throw new Problem('busy');
    return rows[0].id;
  }

  /** Frees the claim, or with an ending keeps it for a day. */
  async recordOutcome({ key, token }: Claim, call: Call, event: AuditEvent, ending?: Ending): Promise<void> {
    const finish = ending
      ? `UPDATE "WriteClaim" SET "intentId" = NULL, ending = $4, "expiresAt" = ${REMEMBERED}`
      : 'DELETE FROM "WriteClaim"';
    await this.db.pool.query(
      `WITH outcome AS (${INSERT_AUDIT_ROWS}) ${finish} WHERE key = $2 AND token = $3`,
      [this.audit.signed([auditRow(call, event)]), key, token, ...(ending ? [JSON.stringify(ending)] : [])],
    );
    call.recorded = true;
  }

  /** For a write that ended before anything was sent. */
  async release({ key, token }: Claim): Promise<void> {
    await this.db.pool.query('DELETE FROM "WriteClaim" WHERE key = $1 AND token = $2', [key, token]);
  }

  /** A process that died between intent and outcome leaves its claim behind. That outcome is unknown. */
  @Interval(5000)
  async settleAbandoned(): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const abandoned = await tx.$queryRawUnsafe<{ intentId: bigint }[]>(
        `WITH expired AS (SELECT * FROM "WriteClaim" WHERE "expiresAt" < now() FOR UPDATE SKIP LOCKED),
           keyed AS (SELECT key FROM expired WHERE "intentId" IS NOT NULL AND fingerprint IS NOT NULL),
           kept AS (UPDATE "WriteClaim" SET "intentId" = NULL, ending = $1::jsonb, "expiresAt" = ${REMEMBERED} WHERE key IN (TABLE keyed)),
           freed AS (DELETE FROM "WriteClaim" WHERE key IN (SELECT key FROM expired EXCEPT TABLE keyed))
         SELECT "intentId" FROM expired WHERE "intentId" IS NOT NULL`,
        JSON.stringify(UNKNOWN),
      );
      const intents = await tx.auditEntry.findMany({
        where: { id: { in: abandoned.map((claim) => claim.intentId) } },
      });
      await this.audit.recordUnknown(intents, tx);
    });
  }

  /** Long enough to sign in, write and read back. */
  private lease(): string {
    return `now() + interval '${6 * this.deadlineMs + 10_000} milliseconds'`;
  }
}
