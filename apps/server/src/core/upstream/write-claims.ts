import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { type Failure, Problem } from '@talad/contract';
import { type AuditEvent, AuditLog, auditRow } from '../audit/audit-log';
import { type AuditRow, INSERT_AUDIT_ROWS } from '../audit/audit-row';
import type { Call } from '../call';
import { Config } from '../config';
import { Database } from '../database/database';
import { together } from '../database/together';

export interface Claim {
  key: string;
  token: string;
}

/** How a create ended, kept for its repeats. */
export type Ending = { result: unknown } | { failure: Failure };

type Step = Claim & { row: AuditRow };

const POLL_MS = 40;
const REMEMBERED = `now() + interval '1 day'`;
const OURS = 'key = ANY($2::text[]) AND token = ANY($3::uuid[])';
const UNKNOWN: Ending = { failure: { code: 'outcome-unknown', service: 'back-office' } };

/**
 * The bookkeeping around an upstream write. A claim keeps other writes off the same record or key, on every
 * instance. Each step is one statement, so the claim and the audit log cannot disagree, and writes that
 * reach a step together share its commit.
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
      if (await this.insert({ key, token, fingerprint })) return { key, token };
      const held = await this.db.writeClaim.findUnique({ where: { key } });
      if (held && held.fingerprint !== fingerprint) throw new Problem('key-reused');
      if (held?.ending) return held.ending as unknown as Ending;
      if (held && held.expiresAt < new Date()) await this.settleAbandoned();
    }
    throw new Problem('busy');
  }

  async recordIntent(claim: Claim, call: Call, event: AuditEvent): Promise<string> {
    const id = await this.intend({ ...claim, row: auditRow(call, { ...event, outcome: 'intent' }) });
    if (!id) throw new Problem('busy');
    return id;
  }

  /** Frees the claim, or with an ending keeps it for a day. */
  async recordOutcome(claim: Claim, call: Call, event: AuditEvent, ending?: Ending): Promise<void> {
    const step = { ...claim, row: auditRow(call, event) };
    if (ending) {
      await this.db.pool.query(
        `WITH outcome AS (${INSERT_AUDIT_ROWS})
         UPDATE "WriteClaim" SET "intentId" = NULL, ending = $4, "expiresAt" = ${REMEMBERED} WHERE ${OURS}`,
        [...this.valuesOf([step]), JSON.stringify(ending)],
      );
    } else await this.free(step);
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

  private readonly insert = together(async (claims: readonly (Claim & { fingerprint: string | null })[]) => {
    // In the order of their keys, so that two instances cannot deadlock.
    const { rows } = await this.db.pool.query<{ token: string }>(
      `INSERT INTO "WriteClaim" (key, token, fingerprint, "expiresAt")
       SELECT *, ${this.lease()} FROM unnest($1::text[], $2::uuid[], $3::text[]) ORDER BY 1 ON CONFLICT DO NOTHING RETURNING token`,
      (['key', 'token', 'fingerprint'] as const).map((name) => claims.map((claim) => claim[name])),
    );
    return claims.map((claim) => rows.some(({ token }) => token === claim.token));
  });

  /** Gives no id for a claim that has been lost. The ids rise in the order of the steps, which pairs the two. */
  private readonly intend = together(async (steps: readonly Step[]) => {
    const { rows } = await this.db.pool.query<{ token: string; id: string }>(
      `WITH held AS (SELECT key, array_position($3::uuid[], token) AS place FROM "WriteClaim" WHERE ${OURS} FOR UPDATE),
         intent AS (${INSERT_AUDIT_ROWS} WITH ORDINALITY WHERE ordinality IN (SELECT place FROM held) ORDER BY ordinality RETURNING id)
       UPDATE "WriteClaim" SET "expiresAt" = ${this.lease()},
         "intentId" = (ARRAY(TABLE intent ORDER BY id))[array_position(ARRAY(SELECT key FROM held ORDER BY place), key)]
       WHERE key = ANY(ARRAY(SELECT key FROM held)) RETURNING token, "intentId" AS id`,
      this.valuesOf(steps),
    );
    return steps.map((step) => rows.find(({ token }) => token === step.token)?.id);
  });

  private readonly free = together(async (steps: readonly Step[]) => {
    await this.db.pool.query(
      `WITH outcome AS (${INSERT_AUDIT_ROWS}) DELETE FROM "WriteClaim" WHERE ${OURS}`,
      this.valuesOf(steps),
    );
    return [...steps];
  });

  private valuesOf(steps: readonly Step[]): unknown[] {
    return [
      this.audit.signed(steps.map(({ row }) => row)),
      steps.map(({ key }) => key),
      steps.map(({ token }) => token),
    ];
  }

  /** Long enough to sign in, write and read back. */
  private lease(): string {
    return `now() + interval '${6 * this.deadlineMs + 10_000} milliseconds'`;
  }
}
