import { Injectable } from '@nestjs/common';
import type { Dimension, Ledger, Period } from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import { LRUCache } from 'lru-cache';
import { Database } from '../../core/database/database';
import { type Group, Grouped, type Stretch } from './grouped';

/** By measure: a count or satang, or NaN where a row lacked a field that it needs. */
export type Sums = Record<string, number>;

/** One day's groups, each with the place that it has in every sum. */
interface DayGroups {
  places: Int32Array;
  groups: Group[];
  columns: Record<string, Float64Array>;
}

interface Versioned {
  day: string;
  version: string;
}

type StoredGroups = { id: (string | null)[] | null; name: (string | null)[] | null } & Record<
  string,
  unknown
>;

const KEPT_BYTES = 96 * 2 ** 20;

/** Adds up daily roll-ups. A day's groups are kept in memory for as long as its version stands. */
@Injectable()
export class RollUps {
  private readonly known = new Map<string, Map<string, { place: number; group: Group }>>();
  private readonly kept = new LRUCache<string, DayGroups, { ledger: Ledger; day: string; by: Dimension }>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ places, columns }) => 1 + places.length * (12 + 8 * Object.keys(columns).length),
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.load(context.ledger, context.day, context.by),
  });
  private readonly stretches = new LRUCache<string, Stretch>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ shown, columns }, key) =>
      key.length + shown.length * (9 + 8 * Object.keys(columns).length),
  });

  constructor(private readonly db: Database) {}

  /** A day with no rows may be missing. */
  async daily(ledger: Ledger, { from, to }: Period): Promise<Map<string, Sums>> {
    const { rows } = await this.db.pool.query<{ day: string; totals: Record<string, number | null> }>(
      'SELECT day::text, totals FROM "LedgerDay" WHERE ledger = $1 AND day BETWEEN $2 AND $3',
      [ledger, from, to],
    );
    for (const { totals } of rows) for (const name in totals) totals[name] ??= NaN;
    return new Map(rows.map(({ day, totals }) => [day, totals as Sums]));
  }

  async grouped(ledger: Ledger, { from, to }: Period, by: Dimension, measures: string[]): Promise<Grouped> {
    const { rows } = await this.db.pool.query<Versioned>(
      'SELECT day::text, version FROM "LedgerDay" WHERE ledger = $1 AND day BETWEEN $2 AND $3 AND rows > 0 ORDER BY day',
      [ledger, from, to],
    );
    const months = [...new Set(rows.map(({ day }) => day.slice(0, 7)))];
    const parts = months.map((month) =>
      this.stretch(
        ledger,
        rows.filter(({ day }) => day.startsWith(month)),
        by,
        measures,
      ),
    );
    return new Grouped(await Promise.all(parts));
  }

  /** Days of one month. Its start, its end and the whole of it are added up once for all the periods that hold them. */
  private async stretch(
    ledger: Ledger,
    days: Versioned[],
    by: Dimension,
    measures: string[],
  ): Promise<Stretch> {
    const key = `${days.map(({ version }) => version).join()} ${by} ${measures.join()}`;
    const kept = this.stretches.get(key);
    if (kept) return kept;
    const loaded = await Promise.all(
      days.map(({ day, version }) =>
        this.kept.forceFetch(`${version} ${by}`, { context: { ledger, day, by } }),
      ),
    );
    const stretch = added(loaded, this.known.get(by)?.size ?? 0, measures);
    this.stretches.set(key, stretch);
    return stretch;
  }

  private async load(ledger: Ledger, day: string, by: Dimension): Promise<DayGroups> {
    const { rows } = await this.db.pool.query<{ groups: StoredGroups }>(
      'SELECT groups -> $3 AS groups FROM "LedgerDay" WHERE ledger = $1 AND day = $2',
      [ledger, day, by],
    );
    const { id: ids, name: names, ...sums } = rows[0]?.groups ?? { id: null, name: null };
    const placed = (ids ?? []).map((id, index) => this.placeOf(by, id ?? '', names?.[index] ?? null));
    return {
      places: Int32Array.from(placed, ({ place }) => place),
      groups: placed.map(({ group }) => group),
      columns: Object.fromEntries(
        Object.entries(sums).map(([name, values]) => [
          name,
          Float64Array.from((values ?? []) as (number | null)[], (value) => value ?? NaN),
        ]),
      ),
    };
  }

  private placeOf(by: Dimension, id: string, name: string | null): { place: number; group: Group } {
    const known = this.known.get(by) ?? new Map<string, { place: number; group: Group }>();
    const old = known.get(id);
    if (old && (old.group.name === name || name === null)) return old;
    const placed = {
      place: old?.place ?? known.size,
      group: { id, name, folded: foldForMatching(name ?? id) },
    };
    this.known.set(by, known.set(id, placed));
    return placed;
  }
}

function added(days: DayGroups[], size: number, measures: string[]): Stretch {
  const groups = Array<Group | undefined>(size).fill(undefined);
  // The latest name wins.
  for (const { places, groups: named } of days.toReversed())
    for (let index = 0; index < places.length; index++) groups[places[index] as number] ??= named[index];
  const columns = Object.fromEntries(measures.map((name) => [name, new Float64Array(size)]));
  const shown = new Uint8Array(size);
  for (const [name, sums] of Object.entries(columns)) {
    for (const day of days) addInto(sums, day.places, day.columns[name] as Float64Array);
    for (let place = 0; place < size; place++) if (sums[place] !== 0) shown[place] = 1;
  }
  return { groups, columns, shown };
}

function addInto(sums: Float64Array, places: Int32Array, values: Float64Array): void {
  for (let index = 0; index < places.length; index++)
    (sums[places[index] as number] as number) += values[index] as number;
}
