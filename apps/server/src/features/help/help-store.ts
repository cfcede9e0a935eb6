import { Injectable } from '@nestjs/common';
import { type HelpEntry, type HelpFields, helpLevelAbove, Problem } from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import type { Prisma, Transaction } from '../../core/database/database';
import { Images } from '../../core/images/images';
import type { HelpEntry as Stored } from '../../generated/client';
import { readMarkdown } from './markdown';

export const IN_ORDER: Prisma.HelpEntryOrderByWithRelationInput[] = [{ position: 'asc' }, { id: 'asc' }];

type Derived = Pick<Stored, 'escapedEn' | 'escapedTh' | 'searchText'>;
type Place = Pick<HelpEntry, 'audience' | 'level' | 'parentId'>;

export function toEntry<Row extends Omit<HelpEntry, 'updatedAt'> & { updatedAt: Date }>(row: Row): HelpEntry {
  return { ...row, updatedAt: row.updatedAt.toISOString() };
}

/** The rules of a stored entry. `prefix` is where its fields are in the request, for errors. */
@Injectable()
export class HelpStore {
  constructor(private readonly images: Images) {}

  /** Checks an entry's text, and gives what is stored beside it. */
  async derive(entry: HelpFields & Pick<HelpEntry, 'level'>, prefix = ''): Promise<Derived> {
    for (const field of ['bodyEn', 'bodyTh'] as const) {
      if (entry.level !== 'article' && entry[field]) throw Problem.field(prefix + field, 'unknown-field');
      if (entry.level === 'article' && entry.state === 'published' && !entry[field])
        throw Problem.field(prefix + field, 'needed-to-publish');
    }
    const en = await readMarkdown(entry.bodyEn, `${prefix}bodyEn`, this.images);
    const th = await readMarkdown(entry.bodyTh, `${prefix}bodyTh`, this.images);
    return {
      escapedEn: en.escaped,
      escapedTh: th.escaped,
      searchText: foldForMatching([entry.titleEn, entry.titleTh, en.words, th.words].join(' ')),
    };
  }

  /** Checks an entry's parent, and gives the position after its last sibling. */
  async lastPosition(tx: Transaction, { audience, level, parentId }: Place, prefix = ''): Promise<number> {
    const parent = parentId ? await tx.helpEntry.findUnique({ where: { id: parentId, audience } }) : null;
    if (parent?.level !== helpLevelAbove(level) || (parentId && !parent))
      throw Problem.field(`${prefix}parentId`, parentId ? 'invalid' : 'required');
    const { _max } = await tx.helpEntry.aggregate({
      where: { audience, parentId },
      _max: { position: true },
    });
    return (_max.position ?? 0) + 1;
  }
}
