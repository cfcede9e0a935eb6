import type { OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { Page, PageQuery } from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import type { Config } from '../config';
import type { Database } from '../database/database';
import { type Indexed, IndexSync } from './index-sync';

interface Named<Row> extends Indexed<Row> {
  /** The row as it is kept, without personal data. */
  kept: (row: Row) => Row;
  refreshMinutes: number;
}

/** Enough for any real name, and within what a B-tree can hold. */
const LONGEST_KEY = 600;
/** A word with a screenful of matches in this many rows is common, and is answered from them. */
const SAMPLE_ROWS = 1000;
const MOST_PAIRS = 8;
const PAUSE_AFTER_FAILURE_MS = 60_000;

export function nameKey(name: string): string {
  return foldForMatching(name).slice(0, LONGEST_KEY);
}

/**
 * Each pair of neighbouring characters, as one integer. pg_trgm would not do: it breaks words at Thai tone
 * marks, and cannot look for a word of two letters, such as นม.
 */
function pairsOf(key: string): number[] {
  const pairs = new Set<number>();
  for (let at = 1; at < key.length; at++) pairs.add((key.charCodeAt(at - 1) << 16) | key.charCodeAt(at));
  return [...pairs];
}

/** A few pairs from all along the text narrow the rows down nearly as far as all would, for much less. */
function someOf(pairs: number[]): number[] {
  const step = Math.ceil(pairs.length / MOST_PAIRS);
  return pairs.filter((_, index) => (pairs.length - 1 - index) % step === 0);
}

/** An index of records that people look for by name. Its table has `nameKey`, `pairs` and `record`. */
export class NamedIndex<Row extends { id: string; name: string }>
  extends IndexSync<Row>
  implements OnModuleDestroy
{
  private readonly stopping = new AbortController();
  private readonly table: string;
  private notBefore = 0;

  constructor(
    db: Database,
    private readonly config: Config,
    private readonly named: Named<Row>,
  ) {
    const columns: Indexed<Row>['columns'] = {
      ...named.columns,
      nameKey: (row) => nameKey(row.name),
      pairs: (row) => pairsOf(nameKey(row.name)),
      record: named.kept,
    };
    super(db, { ...named, columns });
    this.table = `"${named.table}"`;
  }

  /**
   * The record with this id, then names that start with `q`, then names that hold all its words. Each branch
   * stops at `limit`, and the last runs only for words that the sample shows to be rare.
   */
  async search(q: string, limit: number): Promise<Row[]> {
    const key = nameKey(q);
    const words = key.split(' ');
    const holdsWords = `NOT gone AND ${words.map((_, index) => `strpos("nameKey", $${index + 4}) > 0`).join(' AND ')}`;
    const { rows } = await this.db.pool.query<{ record: Row }>(
      `WITH sample AS MATERIALIZED (
         SELECT record FROM (SELECT * FROM ${this.table} LIMIT ${SAMPLE_ROWS}) first WHERE ${holdsWords} LIMIT ${limit})
       (SELECT record FROM ${this.table} WHERE NOT gone AND id = $1)
       UNION ALL (SELECT record FROM ${this.table} WHERE NOT gone AND "nameKey" ^@ $2 ORDER BY "nameKey" LIMIT ${limit})
       UNION ALL TABLE sample
       UNION ALL (SELECT record FROM ${this.table} WHERE (SELECT count(*) FROM sample) < ${limit}
         AND cardinality($3::int[]) > 0 AND pairs @> $3 AND ${holdsWords} LIMIT ${limit})`,
      [q, key, someOf(words.flatMap(pairsOf)), ...words],
    );
    return [...new Map(rows.map(({ record }) => [record.id, record])).values()].slice(0, limit);
  }

  /** A page of the list as the last whole pass left it, the highest ids first. Nothing if there has been none. */
  async page({ q = '', page, pageSize }: PageQuery): Promise<(Page<Row> & { asOf: string }) | undefined> {
    const key = nameKey(q);
    const matching = `FROM ${this.table} WHERE NOT gone AND ($1 = '' OR (pairs @> $2 AND strpos("nameKey", $1) > 0))`;
    const order = 'ORDER BY length(id) DESC, id COLLATE "C" DESC';
    const [{ asOf }, { rows }] = await Promise.all([
      this.status(),
      this.db.pool.query<Page<Row>>(
        `WITH ids AS (SELECT id ${matching})
         SELECT (SELECT count(*)::int FROM ids) AS total, (SELECT coalesce(json_agg(record ${order}), '[]') FROM ${this.table}
           WHERE id IN (SELECT id FROM ids ${order} LIMIT $3 OFFSET $4)) AS items`,
        [key, pairsOf(key), pageSize, (page - 1) * pageSize],
      ),
    ]);
    return asOf ? { ...(rows[0] as Page<Row>), asOf } : undefined;
  }

  @Interval(3000)
  async tick(): Promise<void> {
    if (this.config.upstream.settings.index.paused || Date.now() < this.notBefore) return;
    const { signal } = this.stopping;
    try {
      await this.refresh(this.named.refreshMinutes * 60_000, signal);
    } catch (error) {
      this.notBefore = Date.now() + PAUSE_AFTER_FAILURE_MS;
      if (!signal.aborted) throw error;
    }
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }
}
