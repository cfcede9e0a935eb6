import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import {
  type BatchKind,
  type Bilingual,
  type Failure,
  type RowState,
  rowStates,
  type Page,
  type PageQuery,
} from '@talad/contract';
import type { QueryResult } from 'pg';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, literally } from '../../core/database/database';
import { overlapped } from '../../core/overlapped';
import { Pace } from '../../core/pace';
import type { Item } from './plan';

type Slices = AsyncIterable<Item[]> | Item[][];

const ROWS_PER_INSERT = 2500;
const DAY_MS = 24 * 3_600_000;
const KEPT_DAYS = 90;
const MOST_DRAFTS = 5;
const COLUMNS = 'position, state, sent, "supplierId", plan, failure';

export const DRAFT_MS = DAY_MS;

@Injectable()
export class BatchStore {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    private readonly pace: Pace,
  ) {}

  /** Stores a draft. Nobody has its id until every item is in. */
  async create(call: Call, kind: BatchKind, title: Bilingual, slices: Slices): Promise<{ id: string }> {
    const { id } = await this.db.batch.create({ data: { ownerId: call.staff.id, kind, title } });
    const insert = (items: Item[]): Promise<QueryResult> =>
      this.db.pool.query(
        `INSERT INTO "BatchItem" ("batchId", position, state, "supplierId", plan)
         SELECT $1, * FROM json_to_recordset($2) AS item (position int, state text, "supplierId" text, plan json)`,
        [id, JSON.stringify(items)],
      );
    const parts = this.pace.steps(noLongerThan(ROWS_PER_INSERT, slices));
    let rows = 0;
    try {
      for await (const { rowCount } of overlapped(parts, insert)) rows += rowCount ?? 0;
    } catch (error) {
      // As the oldest of drafts it is soon deleted, with any items still on their way, and pushes out no good one.
      await this.db.batch.update({ where: { id }, data: { createdAt: new Date(0) } });
      throw error;
    }
    await this.audit.record(call, { recordId: id, recordName: title.en, facts: { rows } });
    return { id };
  }

  async counts(batchId: string): Promise<Record<RowState, number>> {
    const { rows } = await this.db.pool.query<{ state: string; count: number }>(
      'SELECT state, count(*)::int FROM "BatchItem" WHERE "batchId" = $1 GROUP BY state',
      [batchId],
    );
    return Object.fromEntries(
      Object.keys(rowStates).map((state) => [state, rows.find((row) => row.state === state)?.count ?? 0]),
    ) as Record<RowState, number>;
  }

  async page({
    batchId,
    state,
    q,
    page,
    pageSize,
  }: PageQuery & { batchId: string; state?: RowState }): Promise<Page<Item>> {
    const matching = `FROM "BatchItem" WHERE "batchId" = $1 AND ($2::text IS NULL OR state = $2)
      AND ($3::text IS NULL OR concat_ws(' ', plan->>'name', plan->>'barcode', plan->>'supplier') ILIKE $3)`;
    const values = [batchId, state, q ? `%${literally(q)}%` : null];
    const [found, counted] = await Promise.all([
      this.db.pool.query<Item>(`SELECT ${COLUMNS} ${matching} ORDER BY position LIMIT $4 OFFSET $5`, [
        ...values,
        pageSize,
        (page - 1) * pageSize,
      ]),
      this.db.pool.query<{ count: number }>(`SELECT count(*)::int ${matching}`, values),
    ]);
    return { items: found.rows, total: counted.rows[0]?.count ?? 0 };
  }

  /** Those still to be sent, and those whose outcome a dead worker never recorded. */
  async unsettled(batchId: string): Promise<Item[]> {
    const { rows } = await this.db.pool.query<Item>(
      `SELECT ${COLUMNS} FROM "BatchItem" WHERE "batchId" = $1 AND state IN ('pending', 'sending') ORDER BY position`,
      [batchId],
    );
    return rows;
  }

  /** Commits that these are about to be sent. False if the job has been cancelled or taken over, and then they must not be. */
  async markSending(batchId: string, items: Item[], job: { id: string; attempt: number }): Promise<boolean> {
    const { rowCount } = await this.db.pool.query(
      `UPDATE "BatchItem" SET state = 'sending', sent = true WHERE "batchId" = $1 AND position = ANY($2) AND state = 'pending'
       AND EXISTS (SELECT FROM "Job" WHERE id = $3 AND attempt = $4 AND state = 'running' FOR SHARE)`,
      [batchId, items.map((item) => item.position), job.id, job.attempt],
    );
    return rowCount === items.length;
  }

  /** What is done stays done, whatever a slower attempt has to say about it. */
  async settle(batchId: string, items: Item[], state: RowState, failure?: Failure): Promise<void> {
    if (items.length === 0) return;
    await this.db.pool.query(
      `UPDATE "BatchItem" SET state = $3, failure = $4 WHERE "batchId" = $1 AND position = ANY($2) AND state <> 'done'`,
      [batchId, items.map((item) => item.position), state, failure && JSON.stringify(failure)],
    );
  }

  @Interval(600_000)
  async deleteOld(): Promise<void> {
    await this.db.pool.query(
      `WITH drafts AS (SELECT id, "createdAt", row_number() OVER (PARTITION BY "ownerId" ORDER BY "createdAt" DESC) AS place FROM "Batch" WHERE "jobId" IS NULL),
         gone AS (DELETE FROM "Batch" WHERE "createdAt" < $1 OR "jobId" IS NULL AND id IN (SELECT id FROM drafts WHERE "createdAt" < $2 OR place > $3) RETURNING id)
       DELETE FROM "BatchItem" WHERE "batchId" IN (TABLE gone)`,
      [new Date(Date.now() - KEPT_DAYS * DAY_MS), new Date(Date.now() - DRAFT_MS), MOST_DRAFTS],
    );
  }
}

async function* noLongerThan(most: number, slices: Slices): AsyncGenerator<Item[]> {
  for await (const slice of slices)
    for (let start = 0; start < slice.length; start += most) yield slice.slice(start, start + most);
}
