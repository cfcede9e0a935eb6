import { Injectable } from '@nestjs/common';
import { type AdvertSource, type Page, Problem, type Visit } from '@talad/contract';
import { advertCalls, type Trace } from '@talad/upstream';
import { Config } from '../../core/config';
import { Database } from '../../core/database/database';
import { Upstream } from '../../core/upstream/upstream';

export interface DailyVisits extends AdvertSource {
  day: string;
  visits: number;
}

export function visitsIn(days: DailyVisits[]): number {
  return days.reduce((sum, { visits }) => sum + visits, 0);
}

const GLANCE = 50;
const PAGES_AT_ONCE = 4;

// Both inserts are sorted, so that passes running together cannot deadlock.
const COPY_AND_COUNT = `WITH added AS (
    INSERT INTO "AdvertVisit" SELECT * FROM json_populate_recordset(NULL::"AdvertVisit", $1) ORDER BY id
    ON CONFLICT DO NOTHING RETURNING *),
  counted AS (
    INSERT INTO "AdvertDay" (day, app, channel, visits)
    SELECT coalesce(to_char(at AT TIME ZONE 'UTC' + interval '7 hours', 'YYYY-MM-DD'), ''), app, channel, count(*)
    FROM added GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (day, app, channel) DO UPDATE SET visits = "AdvertDay".visits + excluded.visits)
  SELECT count(*)::int AS added FROM added`;

/** Our copy of the advertise log. Whoever reads it first brings it up to date, so no figure is stale or partial. */
@Injectable()
export class VisitCopy {
  private pass: Promise<void> | undefined;
  private progress = { copied: 0, total: 0 };

  constructor(
    private readonly db: Database,
    private readonly upstream: Upstream,
    private readonly config: Config,
  ) {}

  /** A long first pass goes on by itself, while its callers are told how far it is. */
  async catchUp(trace: Trace): Promise<void> {
    this.pass ??= this.copyNew(trace).finally(() => (this.pass = undefined));
    let timer: NodeJS.Timeout | undefined;
    const tooLong = new Promise<never>((_, reject) => {
      const giveUp = (): void => reject(new Problem('visits-loading', { values: this.progress }));
      timer = setTimeout(giveUp, this.config.upstream.settings.deadlineMs);
    });
    await Promise.race([this.pass, tooLong]).finally(() => clearTimeout(timer));
  }

  async byDay(from: string, to: string): Promise<DailyVisits[]> {
    const found = await this.db.pool.query<DailyVisits>(
      'SELECT * FROM "AdvertDay" WHERE day BETWEEN $1 AND $2',
      [from, to],
    );
    return found.rows;
  }

  undated(): Promise<number> {
    return this.count({ day: '' });
  }

  private async count(where = {}): Promise<number> {
    return (await this.db.advertDay.aggregate({ where, _sum: { visits: true } }))._sum.visits ?? 0;
  }

  /** Reads from the newest until it meets a visit that it has, and has as many as upstream. New visits only repeat rows. */
  private async copyNew(trace: Trace): Promise<void> {
    const take = async (read: Promise<Page<Visit>>): Promise<Page<Visit> & { added: number }> => {
      const page = await read;
      const { rows } = await this.db.pool.query<{ added: number }>(COPY_AND_COUNT, [
        JSON.stringify(page.items),
      ]);
      return { ...page, added: rows[0]?.added ?? 0 };
    };
    const isDone = async (pages: Awaited<ReturnType<typeof take>>[]): Promise<boolean> => {
      const total = Math.min(...pages.map((page) => page.total));
      this.progress = { copied: await this.count(), total };
      const metKnown = pages.some(({ items, added }) => added < items.length);
      return pages.some(({ items }) => items.length === 0) || (metKnown && this.progress.copied >= total);
    };
    if (
      await isDone([await take(this.upstream.send(advertCalls.visits, { page: 1, pageSize: GLANCE }, trace))])
    )
      return;
    const fetchPage = this.upstream.pages(advertCalls.visits, {}, trace);
    for (let first = 1; ; first += PAGES_AT_ONCE) {
      const numbers = Array.from({ length: PAGES_AT_ONCE }, (_, index) => first + index);
      if (await isDone(await Promise.all(numbers.map((page) => take(fetchPage(page)))))) return;
    }
  }
}
