import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { LookupItem, LookupName } from '@talad/contract';
import { compareThai } from '@talad/thai';
import type { Trace } from '@talad/upstream';
import { Call } from '../call';
import { Database, json } from '../database/database';

type Source = (trace: Trace) => Promise<LookupItem[]>;

const REFRESH_MS = 5 * 60_000;

/** Short upstream lists, kept in Postgres for pickers and labels. Edits never rely on them. */
@Injectable()
export class LookupCache {
  private readonly sources = new Map<string, Source>();
  private readonly loading = new Map<string, Promise<LookupItem[]>>();

  constructor(private readonly db: Database) {}

  define(name: LookupName, source: Source): void {
    this.sources.set(name, source);
  }

  /** While upstream is down, an outdated list is better than none. */
  async get(name: LookupName, trace: Trace): Promise<LookupItem[]> {
    const row = await this.db.lookup.findUnique({ where: { name } });
    const kept = row?.items as LookupItem[] | null | undefined;
    if (kept && row?.loadedVersion === row?.version) return kept;
    return this.load(name, row?.version ?? 1, trace).catch((error: unknown) => kept ?? Promise.reject(error));
  }

  async invalidate(name: LookupName): Promise<void> {
    await this.db.lookup.upsert({
      where: { name },
      create: { name, version: 2 },
      update: { version: { increment: 1 } },
    });
  }

  /** Picks up changes that were made outside Talad. */
  @Interval(60_000)
  async refreshOld(): Promise<void> {
    const old = await this.db.lookup.findMany({
      where: { name: { in: [...this.sources.keys()] }, loadedAt: { lt: new Date(Date.now() - REFRESH_MS) } },
      select: { name: true, version: true },
    });
    await Promise.all(old.map(({ name, version }) => this.load(name, version, new Call())));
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
    const rows = await (this.sources.get(name) as Source)(trace);
    const items = rows
      .map((row) => ({ id: row.id, name: row.name, parentId: row.parentId, code: row.code }))
      .sort((a, b) => compareThai(a.name, b.name) || compareThai(a.id, b.id));
    const loaded = { items: json(items), loadedVersion: version, loadedAt: new Date() };
    await this.db.lookup.upsert({ where: { name }, create: { name, ...loaded }, update: loaded });
    return items;
  }
}
