import { Readable } from 'node:stream';
import { Controller } from '@nestjs/common';
import {
  both,
  help,
  type HelpAudience,
  helpAudiences,
  type HelpEntry,
  type HelpHeading,
  type HelpRow,
  type Input,
  type Page,
} from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, literally, Prisma } from '../../core/database/database';
import { type Download, Serves } from '../../core/http/serves';
import { found } from '../../core/upstream/upstream-writes';
import { IN_ORDER, toEntry } from './help-store';
import { outline, type Placed, withHeadings } from './outline';

type Outlined = HelpHeading & Pick<HelpEntry, 'audience' | 'state'>;

@Controller()
export class HelpReaderController {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
  ) {}

  @Serves(help.contents)
  async contents({ audience, q }: Input<typeof help.contents>): Promise<{ items: HelpHeading[] }> {
    const [placed, matches] = await Promise.all([this.outlineOf(audience), this.matcher(q)]);
    return { items: withHeadings(placed, (article) => article.state === 'published' && matches(article)) };
  }

  @Serves(help.read)
  async read({ id }: Input<typeof help.read>): Promise<HelpEntry> {
    return toEntry(
      found(await this.db.helpEntry.findUnique({ where: { id, level: 'article', state: 'published' } })),
    );
  }

  @Serves(help.get)
  async get({ id }: Input<typeof help.get>): Promise<HelpEntry> {
    return toEntry(found(await this.db.helpEntry.findUnique({ where: { id } })));
  }

  @Serves(help.headings)
  async headings({ audience }: Input<typeof help.headings>): Promise<{ items: HelpHeading[] }> {
    return {
      items: (await this.outlineOf(audience)).flatMap(({ entry }) =>
        entry.level === 'article' ? [] : entry,
      ),
    };
  }

  @Serves(help.list)
  async list({
    audience,
    level,
    parentId,
    state,
    q,
    page,
    pageSize,
  }: Input<typeof help.list>): Promise<Page<HelpRow>> {
    const [placed, matches] = await Promise.all([this.outlineOf(audience), this.matcher(q)]);
    const wanted = placed.filter(
      ({ entry }) =>
        (!level || entry.level === level) &&
        (!parentId || entry.parentId === parentId) &&
        (!state || (entry.level === 'article' && entry.state === state)) &&
        matches(entry),
    );
    const shown = wanted.slice((page - 1) * pageSize, page * pageSize);
    const rows = await this.db.helpEntry.findMany({
      where: { id: { in: shown.map(({ entry }) => entry.id) } },
      omit: { escapedEn: true, escapedTh: true, searchText: true },
    });
    const byId = new Map(rows.map((row) => [row.id, toEntry(row)]));
    const items = shown.flatMap(({ entry, above, ...place }) => {
      const [whole, parent] = [byId.get(entry.id), above.at(-1)];
      const under = parent ? both(parent.titleEn, parent.titleTh) : null;
      return whole
        ? { ...whole, ...place, under, state: entry.level === 'article' ? whole.state : null }
        : [];
    });
    return { items, total: wanted.length };
  }

  @Serves(help.download)
  async download({ audience }: Input<typeof help.download>, call: Call): Promise<Download> {
    const rows = await this.db.helpEntry.findMany({
      where: { audience },
      orderBy: IN_ORDER,
      omit: { bodyEn: true, bodyTh: true, searchText: true },
    });
    const published = withHeadings(outline(rows), (article) => article.state === 'published');
    const titles: object[] = [];
    const lists = new Map<string | null, object[]>([[null, titles]]);
    for (const { id, level, parentId, titleEn, titleTh, escapedEn, escapedTh, updatedAt } of published) {
      const below: object[] = [];
      const rest = {
        title: { subTitles: below },
        sub: { articles: below },
        article: { markdown: both(escapedEn, escapedTh), updatedAt },
      }[level];
      lists
        .set(id, below)
        .get(parentId)
        ?.push({ id, title: both(titleEn, titleTh), ...rest });
    }
    // Still the same JSON, and harmless even when it is pasted into a page.
    const bytes = Buffer.from(JSON.stringify({ audience, titles }, null, 2).replaceAll('<', '\\u003c'));
    await this.audit.record(call, { recordId: audience, recordName: helpAudiences[audience].title.en });
    return {
      name: `help-${audience}.json`,
      contentType: 'application/json; charset=utf-8',
      size: bytes.length,
      content: Readable.from(bytes),
    };
  }

  private async outlineOf(audience: HelpAudience | undefined): Promise<Placed<Outlined>[]> {
    return outline(
      await this.db.helpEntry.findMany({
        where: { audience: audience ?? Prisma.skip },
        orderBy: IN_ORDER,
        select: {
          id: true,
          audience: true,
          level: true,
          parentId: true,
          titleEn: true,
          titleTh: true,
          state: true,
        },
      }),
    );
  }

  /** An entry matches if it holds every word of the query, in either language. */
  private async matcher(q: string | undefined): Promise<(entry: HelpHeading) => boolean> {
    if (!q) return () => true;
    const words = foldForMatching(q).split(' ');
    const rows = await this.db.helpEntry.findMany({
      where: { AND: words.map((word) => ({ searchText: { contains: literally(word) } })) },
      select: { id: true },
    });
    const ids = new Set(rows.map(({ id }) => id));
    return ({ id }) => ids.has(id);
  }
}
