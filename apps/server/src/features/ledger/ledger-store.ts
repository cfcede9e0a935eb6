import { Injectable } from '@nestjs/common';
import type { Ledger } from '@talad/contract';
import { Config } from '../../core/config';
import { Database, type Transaction } from '../../core/database/database';
import { ledgers, quoted } from './ledgers';

const LEDGER_LOCK = 72_707_372;
/** A day of some hundred thousand rows must fit. */
const PATIENT = { timeout: 120_000 };

/** Changes the copy of a ledger, always together with the roll-ups of the days that it touches. */
@Injectable()
export class LedgerStore {
  private readonly uncounted: string[];

  constructor(
    private readonly db: Database,
    config: Config,
  ) {
    this.uncounted = config.upstream.settings.uncountedStatuses;
  }

  /** Makes a day hold exactly these rows, unless a later read of it is already stored. */
  async replaceDay(ledger: Ledger, day: string, rows: { id: string }[], asOf: Date): Promise<void> {
    const { table, columns } = ledgers[ledger];
    const given = JSON.stringify(rows, ['id', ...columns]).replaceAll(
      /(?<!\\)((?:\\\\)*)\\u(?:0000|d[89a-f]..)/g,
      '$1\uFFFD',
    );
    const all = ['day', ...columns];
    await this.change(ledger, async (tx) => {
      if (await tx.ledgerDay.count({ where: { ledger, day: new Date(day), asOf: { gt: asOf } } })) return;
      // Rows that did not change are not rewritten, which is nearly all of them.
      const left = await tx.$queryRawUnsafe<{ day: string }[]>(
        `WITH given AS (SELECT * FROM json_populate_recordset(NULL::"${table}", $1::json)),
           gone AS (DELETE FROM "${table}" WHERE id = ANY(ARRAY(SELECT id FROM "${table}" WHERE day = $2::date EXCEPT SELECT id FROM given))),
           stored AS (INSERT INTO "${table}" AS kept (id, ${quoted(all)}) SELECT id, $2::date, ${quoted(columns)} FROM given
             ON CONFLICT (id) DO UPDATE SET (${quoted(all)}) = (${quoted(all, 'excluded')})
             WHERE (${quoted(all, 'kept')}) IS DISTINCT FROM (${quoted(all, 'excluded')}))
         SELECT DISTINCT day::text FROM "${table}" WHERE id = ANY(ARRAY(SELECT id FROM given)) AND day <> $2::date`,
        given,
        day,
      );
      await this.rollUp(tx, ledger, day, asOf);
      for (const other of left) await this.rollUp(tx, ledger, other.day);
    });
  }

  /** Records withdrawals of our own. */
  async setStatuses(changes: { id: string; statusCode: string; status: string }[]): Promise<void> {
    const { rows } = await this.db.pool.query<{ day: string; recount: boolean }>(
      `UPDATE "IndexedTransaction" kept SET "statusCode" = given."statusCode", status = given.status
       FROM json_populate_recordset(NULL::"IndexedTransaction", $1) given JOIN "IndexedTransaction" old USING (id) WHERE kept.id = given.id
       RETURNING kept.day::text, (given."statusCode" = ANY($2)) IS DISTINCT FROM (old."statusCode" = ANY($2)) AS recount`,
      [JSON.stringify(changes), this.uncounted],
    );
    for (const day of new Set(rows.filter((row) => row.recount).map((row) => row.day)))
      await this.change('transactions', (tx) => this.rollUp(tx, 'transactions', day));
  }

  /** For rows that were put straight into the table, as the large seed's are. */
  async adopt(ledger: Ledger, asOf: Date): Promise<void> {
    const { rows } = await this.db.pool.query<{ day: string }>(
      `SELECT DISTINCT day::text FROM "${ledgers[ledger].table}"`,
    );
    await this.db.ledgerDay.deleteMany({ where: { ledger } });
    for (const { day } of rows) await this.change(ledger, (tx) => this.rollUp(tx, ledger, day, asOf));
  }

  private change(ledger: Ledger, apply: (tx: Transaction) => Promise<void>): Promise<void> {
    return this.db.$transaction(async (tx) => {
      await tx.$executeRawUnsafe(`SELECT pg_advisory_xact_lock(${LEDGER_LOCK}, hashtext($1))`, ledger);
      await apply(tx);
    }, PATIENT);
  }

  private async rollUp(tx: Transaction, ledger: Ledger, day: string, asOf?: Date): Promise<void> {
    const { table, measures, groups } = ledgers[ledger];
    const names = Object.keys(measures);
    const values = Object.entries(measures).map(([name, value]) => `(${value})::bigint AS "sum ${name}"`);
    const sums = names
      .map(
        (name) =>
          `CASE WHEN count("sum ${name}") = count(*) THEN coalesce(sum("sum ${name}"), 0) END AS "${name}"`,
      )
      .join();
    const grouped = Object.entries(groups).map(
      ([dimension, { key, name }]) => `'${dimension}', (
        SELECT json_build_object(${['id', 'name', ...names].map((column) => `'${column}', json_agg("${column}")`).join()})
        FROM (SELECT ${key} AS id, ${name} AS name, ${sums} FROM found GROUP BY ${key}) grouped)`,
    );
    const counted =
      ledger === 'transactions' ? `coalesce("statusCode" <> ALL($4::text[]), true)` : '$4::text[] IS NULL';
    await tx.$executeRawUnsafe(
      `WITH found AS (SELECT *, ${values.join()} FROM "${table}", LATERAL (SELECT ${counted} AS counted) status WHERE day = $2::date)
       INSERT INTO "LedgerDay" AS kept (ledger, day, "asOf", version, rows, totals, groups)
       SELECT $1, $2::date, coalesce($3::timestamptz, 'epoch'), gen_random_uuid(), (SELECT count(*) FROM found),
         (SELECT to_json(totals) FROM (SELECT ${sums} FROM found) totals), json_build_object(${grouped.join()})
       ON CONFLICT (ledger, day) DO UPDATE SET "asOf" = greatest(kept."asOf", excluded."asOf"), version = excluded.version,
         rows = excluded.rows, totals = excluded.totals, groups = excluded.groups`,
      ledger,
      day,
      asOf?.toISOString() ?? null,
      this.uncounted,
    );
  }
}
