import { setTimeout as sleep } from 'node:timers/promises';
import { failureOf, type IndexStatus } from '@talad/contract';
import { everyPage, type FetchPage, type Trace, withSecondPass } from '@talad/upstream';
import { auditable } from '../audit/audit-log';
import { Call } from '../call';
import type { Database } from '../database/database';
import { shared } from '../database/together';

/** One kind of upstream record in the index. Its table has `id`, `writtenAt` and `gone` beside its own, nullable, columns. */
export interface Indexed<Row> {
  table: string;
  pages: (trace: Trace) => FetchPage<Row>;
  /** How each of its own columns follows from a row. None may hold personal data. */
  columns: Record<string, (row: Row) => unknown>;
}

const LEASE = `now() + interval '30 seconds'`;
const POLL_MS = 100;
const MANY_ROWS = 300;

/**
 * Keeps a table a copy of an upstream list, by whole passes and by our own writes. One pass runs at a time
 * across all processes, and only a pass that read every row removes any.
 */
export class IndexSync<Row extends { id: string }> {
  constructor(
    protected readonly db: Database,
    private readonly indexed: Indexed<Row>,
  ) {}

  readonly status = shared(async (): Promise<IndexStatus> => {
    const { rows } = await this.db.pool.query<Omit<IndexStatus, 'asOf'> & { asOf: Date | null }>(
      `SELECT "asOf", coalesce("runningUntil" > now(), false) AS running, done, total, failure FROM "IndexPass" WHERE name = $1`,
      [this.indexed.table],
    );
    const [pass = { asOf: null, running: false, done: 0, total: null, failure: null }] = rows;
    return { ...pass, asOf: pass.asOf?.toISOString() ?? null };
  });

  /** Waits until the copy is whole and no older than this, and makes the pass itself if nobody else is. */
  async complete(maxAgeMs = Infinity): Promise<IndexStatus> {
    const oldest = Date.now() - maxAgeMs;
    for (;;) {
      const status = await this.status();
      if (status.asOf && Date.parse(status.asOf) >= oldest) return status;
      if (await this.tryPass()) return this.status();
      await sleep(POLL_MS);
    }
  }

  /** For a worker's tick: makes a pass if one is due and none is under way. */
  async refresh(maxAgeMs: number, signal: AbortSignal): Promise<void> {
    const { asOf } = await this.status();
    if (!asOf || Date.now() - Date.parse(asOf) > maxAgeMs) await this.tryPass(signal);
  }

  /** Records a write of our own. */
  async put(row: Row): Promise<void> {
    await this.upsert([row], 'now()', 'true');
  }

  async remove(id: string): Promise<void> {
    await this.db.pool.query(
      `INSERT INTO "${this.indexed.table}" (id, gone, "writtenAt") VALUES ($1, true, now())
       ON CONFLICT (id) DO UPDATE SET gone = true, "writtenAt" = now()`,
      [id],
    );
  }

  private async tryPass(signal?: AbortSignal): Promise<boolean> {
    const { pool } = this.db;
    const name = this.indexed.table;
    const { rows } = await pool.query<{ began: Date }>(
      `INSERT INTO "IndexPass" (name, "runningUntil") VALUES ($1, ${LEASE}) ON CONFLICT (name) DO UPDATE
       SET "runningUntil" = ${LEASE} WHERE coalesce("IndexPass"."runningUntil" < now(), true) RETURNING now() AS began`,
      [name],
    );
    const began = rows[0]?.began;
    if (!began) return false;
    try {
      await withSecondPass(() => this.pass(began, signal));
      await pool.query('UPDATE "IndexPass" SET "asOf" = $2, failure = NULL WHERE name = $1', [name, began]);
      return true;
    } catch (error) {
      if (!signal?.aborted)
        await pool.query('UPDATE "IndexPass" SET failure = $2 WHERE name = $1', [
          name,
          JSON.stringify(auditable(failureOf(error))),
        ]);
      throw error;
    } finally {
      await pool.query('UPDATE "IndexPass" SET "runningUntil" = NULL WHERE name = $1', [name]);
    }
  }

  private async pass(began: Date, signal?: AbortSignal): Promise<void> {
    const { table, pages, columns } = this.indexed;
    const notOursSince = `coalesce(kept."writtenAt" < $2, true)`;
    const listed = (source: string): string =>
      Object.keys(columns)
        .map((name) => `${source}."${name}"`)
        .join();
    // Rows that did not change are not rewritten, which is nearly all of them.
    const differs = `(kept.gone OR ROW(${listed('kept')}) IS DISTINCT FROM ROW(${listed('excluded')}))`;
    const seen: string[] = [];
    let written = 0;
    for await (const { items, total } of everyPage(pages(new Call()))) {
      signal?.throwIfAborted();
      seen.push(...items.map((row) => row.id));
      written += await this.upsert(items, 'NULL', `${notOursSince} AND ${differs}`, began);
      await this.db.pool.query(
        `UPDATE "IndexPass" SET "runningUntil" = ${LEASE}, done = $2, total = $3 WHERE name = $1`,
        [table, seen.length, total],
      );
    }
    await this.db.pool.query(
      `DELETE FROM "${table}" kept WHERE ${notOursSince} AND id IN (SELECT id FROM "${table}" EXCEPT SELECT unnest($1::text[]))`,
      [seen, began],
    );
    // Searches are slow until Postgres has statistics and has merged the new entries into its indexes.
    if (written >= MANY_ROWS) await this.db.pool.query(`VACUUM (ANALYZE) "${table}"`);
  }

  private async upsert(
    rows: Row[],
    writtenAt: string,
    condition: string,
    ...values: unknown[]
  ): Promise<number> {
    const { table, columns } = this.indexed;
    const readers = Object.entries(columns);
    const names = readers.map(([name]) => `"${name}"`);
    const records = rows.map((row) => ({
      id: row.id,
      ...Object.fromEntries(readers.map(([name, read]) => [name, read(row)])),
    }));
    const { rowCount } = await this.db.pool.query(
      `INSERT INTO "${table}" AS kept (id, ${names.join()}, "writtenAt")
       SELECT id, ${names.join()}, ${writtenAt}::timestamptz FROM json_populate_recordset(NULL::"${table}", $1)
       ON CONFLICT (id) DO UPDATE SET ${[...names, '"writtenAt"', 'gone'].map((name) => `${name} = excluded.${name}`).join()}
       WHERE ${condition}`,
      [storableJson(records), ...values],
    );
    return rowCount ?? 0;
  }
}

/** Postgres refuses a NUL or half a surrogate pair, and one odd name must not stop every pass. */
function storableJson(value: unknown): string {
  return JSON.stringify(value).replace(/\\(?:u0000|ud[89a-f]..|(.))/g, (escape, other?: string) =>
    other ? escape : '\uFFFD',
  );
}
