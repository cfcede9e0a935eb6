import { Readable } from 'node:stream';
import { Controller } from '@nestjs/common';
import {
  advertLink,
  adverts,
  type Input,
  type Page,
  Problem,
  type Reply,
  type Visit,
  type VisitTally,
} from '@talad/contract';
import { addDays, bangkokDay, startOfDay, startOfNextDay } from '@talad/thai';
import { advertCalls } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Database, literally, Prisma } from '../../core/database/database';
import { type Download, Serves } from '../../core/http/serves';
import { pageArguments } from '../../core/lists/local-list';
import { Upstream } from '../../core/upstream/upstream';
import { linksOf } from './public-html';
import { unknownPart } from './sources';
import { type DailyVisits, VisitCopy, visitsIn } from './visit-copy';

const USUAL_DAYS = 30;
const MOST_DAYS = 731;
const DAY_MS = 24 * 3_600_000;

@Controller()
export class AdvertsController {
  private readonly pageUrl: string;

  constructor(
    private readonly db: Database,
    private readonly copy: VisitCopy,
    private readonly upstream: Upstream,
    private readonly config: Config,
  ) {
    this.pageUrl = new URL('/Adv', config.publicUrl).href;
  }

  @Serves(adverts.options)
  options(): Reply<typeof adverts.options> {
    const { advertApps, advertChannels } = this.config.upstream.settings;
    const apps = Object.entries(advertApps);
    return {
      apps: Object.fromEntries(apps.map(([code, { name }]) => [code, name])),
      channels: advertChannels,
      appsWithoutLinks: apps.filter(([, app]) => linksOf(app).length === 0).map(([code]) => code),
      pageUrl: this.pageUrl,
    };
  }

  /** Upstream can only page the log, so a filter reads our copy. */
  @Serves(adverts.visits)
  async visits(query: Input<typeof adverts.visits>, call: Call): Promise<Page<Visit>> {
    const { app, channel, from, to, q } = query;
    if (!(app || channel || from || to || q)) return this.upstream.send(advertCalls.visits, query, call);
    await this.copy.catchUp(call);
    const part = { contains: literally(q ?? ''), mode: 'insensitive' } as const;
    const where: Prisma.AdvertVisitWhereInput = {
      app: app ?? Prisma.skip,
      channel: channel ?? Prisma.skip,
      at: { gte: from ? startOfDay(from) : Prisma.skip, lt: to ? startOfNextDay(to) : Prisma.skip },
      OR: q ? [{ app: part }, { channel: part }] : Prisma.skip,
    };
    const [rows, total] = await Promise.all([
      this.db.advertVisit.findMany({ where, ...pageArguments(query, '-at') }),
      this.db.advertVisit.count({ where }),
    ]);
    return { items: rows.map((row) => ({ ...row, at: row.at?.toISOString() ?? null })), total };
  }

  @Serves(adverts.summary)
  async summary(query: Input<typeof adverts.summary>, call: Call): Promise<Reply<typeof adverts.summary>> {
    const { app, channel, to = bangkokDay(Date.now()), from = addDays(to, 1 - USUAL_DAYS) } = query;
    const length = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
    if (length < 1) throw Problem.field('to', 'before-start');
    if (length > MOST_DAYS) throw Problem.field('from', 'over-two-years');
    await this.copy.catchUp(call);
    const [all, undated] = await Promise.all([
      this.copy.byDay(addDays(from, -length), to),
      this.copy.undated(),
    ]);
    const chosen = all.filter((row) => (!app || row.app === app) && (!channel || row.channel === channel));
    const rows = chosen.filter(({ day }) => day >= from);
    const mostFirst = (field: 'app' | 'channel'): VisitTally =>
      tally(rows, field).sort((a, b) => b.visits - a.visits || a.key.localeCompare(b.key));
    return {
      from,
      to,
      undated,
      visits: visitsIn(rows),
      visitsBefore: visitsIn(chosen) - visitsIn(rows),
      byDay: tally(
        rows,
        'day',
        Array.from({ length }, (_, index) => addDays(from, index)),
      ),
      byApp: mostFirst('app'),
      byChannel: mostFirst('channel'),
    };
  }

  @Serves(adverts.qrCode)
  async qrCode({ format, ...source }: Input<typeof adverts.qrCode>): Promise<Download> {
    const unknown = unknownPart(this.config.upstream.settings, source);
    if (unknown) throw Problem.field(unknown, 'invalid');
    const { default: qr } = await import('qrcode');
    const link = advertLink(this.pageUrl, source);
    // Level Q still scans with a quarter of a printed code scuffed.
    const options = { errorCorrectionLevel: 'Q', scale: 24 } as const;
    const bytes =
      format === 'png'
        ? await qr.toBuffer(link, options)
        : Buffer.from(await qr.toString(link, { ...options, type: 'svg' }));
    return {
      name: `qr-${source.app}-${source.channel}.${format}`,
      contentType: format === 'png' ? 'image/png' : 'image/svg+xml',
      size: bytes.length,
      content: Readable.from(bytes),
    };
  }
}

function tally(rows: DailyVisits[], field: 'day' | 'app' | 'channel', keys: string[] = []): VisitTally {
  const sums = new Map(keys.map((key) => [key, 0]));
  for (const row of rows) sums.set(row[field], (sums.get(row[field]) ?? 0) + row.visits);
  return [...sums].map(([key, visits]) => ({ key, visits }));
}
