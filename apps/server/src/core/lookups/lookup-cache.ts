import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { LookupItem, LookupName } from '@talad/contract';
import { compareThai } from '@talad/thai';
import type { Trace } from '@talad/upstream';
import { Call } from '../call';
import { Database, json } from '../database/database';

type SourceRow = Omit<LookupItem, 'code'> & { code?: string | null };
type Source = (trace: Trace) => Promise<SourceRow[]>;

interface Stored {
  version: number;
  fresh: boolean;
  /** Differs whenever the items do. Null until they are first loaded. */
  stamp: string | null;
  items: LookupItem[] | null;
}

const REFRESH_MS = 5 * 60_000;
const COSTLY_REFRESH_MS = 24 * 3_600_000;
const STAMP = `"loadedVersion" || ' ' || "loadedAt"`;

/** Short upstream lists, kept in Postgres for pickers and labels. Edits never rely on them. */
@Injectable()
export class LookupCache {
  private readonly sources = new Map<string, { source: Source; costly: boolean }>();
  private readonly loading = new Map<string, Promise<LookupItem[]>>();
  /** Spares parsing a list again while Postgres holds the same one. */
  private readonly parsed = new Map<string, Stored>();

  constructor(private readonly db: Database) {}

  /** A costly list takes many calls, so a worker loads it before anyone asks, and again only once a day. */
  define(name: LookupName, source: Source, { costly = false } = {}): void {
    this.sources.set(name, { source, costly });
  }

  /** While upstream is down, an outdated list is better than none. Callers share the result, and must not change it. */
  async get(name: LookupName, trace: Trace): Promise<LookupItem[]> {
    const stored = await this.read(name);
    if (stored?.items && stored.fresh) return stored.items;
    return this.load(name, stored?.version ?? 1, trace).catch(
      (error: unknown) => stored?.items ?? Promise.reject(error),
    );
  }

  async invalidate(name: LookupName): Promise<void> {
    await this.db.pool.query(
      `INSERT INTO "Lookup" (name, version) VALUES ($1, 2) ON CONFLICT (name) DO UPDATE SET version = "Lookup".version + 1`,
      [name],
    );
  }

  /**
   * Replaces one parent's items with those that upstream has just given, which spares loading a costly list
   * again. False if the list has not been loaded.
   */
  async replaceChildren(name: LookupName, parentId: string | undefined, rows: SourceRow[]): Promise<boolean> {
    const children = toItems(rows);
    const ids = new Set(children.map((child) => child.id));
    for (let stored = await this.read(name); stored?.items; stored = await this.read(name)) {
      const kept = stored.items.filter((item) => item.parentId === parentId);
      if (JSON.stringify(toItems(kept)) === JSON.stringify(children)) return true;
      const others = stored.items.filter((item) => item.parentId !== parentId && !ids.has(item.id));
      const { rowCount } = await this.db.pool.query(
        `UPDATE "Lookup" SET items = $3, version = version + 1, "loadedVersion" = "loadedVersion" + 1
         WHERE name = $1 AND ${STAMP} = $2`,
        [name, stored.stamp, JSON.stringify(toItems([...others, ...children]))],
      );
      if (rowCount) return true;
    }
    return false;
  }

  /** Picks up changes that were made outside Talad. */
  @Interval(60_000)
  async refreshOld(): Promise<void> {
    const rows = await this.db.lookup.findMany({ select: { name: true, version: true, loadedAt: true } });
    const due = [...this.sources].flatMap(([name, { costly }]) => {
      const row = rows.find((stored) => stored.name === name);
      const age = row?.loadedAt ? Date.now() - row.loadedAt.getTime() : undefined;
      const isDue = age === undefined ? costly : age > (costly ? COSTLY_REFRESH_MS : REFRESH_MS);
      return isDue ? this.load(name, row?.version ?? 1, new Call()) : [];
    });
    await Promise.all(due);
  }

  private async read(name: string): Promise<Stored | undefined> {
    const known = this.parsed.get(name);
    const { rows } = await this.db.pool.query<Stored>(
      `SELECT version, version = "loadedVersion" AS fresh, ${STAMP} AS stamp,
         CASE WHEN ${STAMP} = $2 THEN NULL ELSE items END AS items FROM "Lookup" WHERE name = $1`,
      [name, known?.stamp],
    );
    const [row] = rows;
    if (!row) return undefined;
    if (known && row.stamp === known.stamp) row.items = known.items;
    this.parsed.set(name, row);
    return row;
  }

  /** Stored under the version that it started from, so a write during the load leaves it stale. */
  private load(name: string, version: number, trace: Trace): Promise<LookupItem[]> {
    const key = `${name} ${version}`;
    const loading =
      this.loading.get(key) ??
      this.fetchAndStore(name, version, trace).finally(() => this.loading.delete(key));
    this.loading.set(key, loading);
    return loading;
  }

  private async fetchAndStore(name: string, version: number, trace: Trace): Promise<LookupItem[]> {
    const items = toItems(await (this.sources.get(name) as { source: Source }).source(trace));
    const loaded = { items: json(items), loadedVersion: version, loadedAt: new Date() };
    await this.db.lookup.upsert({ where: { name }, create: { name, ...loaded }, update: loaded });
    return items;
  }
}

function toItems(rows: SourceRow[]): LookupItem[] {
  return rows
    .map(({ id, name, parentId, code, active }) => ({ id, name, parentId, code: code ?? undefined, active }))
    .sort((a, b) => compareThai(a.name, b.name) || compareThai(a.id, b.id));
}
