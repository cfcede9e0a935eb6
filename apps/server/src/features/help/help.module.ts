import { randomUUID } from 'node:crypto';
import { Module, type OnApplicationBootstrap } from '@nestjs/common';
import { helpLevel } from '@talad/contract';
import { Database, type Prisma } from '../../core/database/database';
import { guide } from './guide';
import type { GuideEntry } from './guide-entry';
import { HelpEditorController } from './help-editor.controller';
import { HelpReaderController } from './help-reader.controller';
import { HelpStore } from './help-store';

const SEEDED = { name: 'help-guide' };

@Module({ controllers: [HelpReaderController, HelpEditorController], providers: [HelpStore] })
export class HelpModule implements OnApplicationBootstrap {
  constructor(
    private readonly db: Database,
    private readonly store: HelpStore,
  ) {}

  /** The employees' guide is stored once, so that what editors change or delete stays so. */
  async onApplicationBootstrap(): Promise<void> {
    if (await this.db.setting.findUnique({ where: SEEDED })) return;
    const data = await this.rowsOf(guide, null, 0);
    await this.db.$transaction(async (tx) => {
      const { count } = await tx.setting.createMany({
        data: { ...SEEDED, value: true },
        skipDuplicates: true,
      });
      if (count > 0) await tx.helpEntry.createMany({ data });
    });
  }

  private async rowsOf(
    entries: GuideEntry[],
    parentId: string | null,
    depth: number,
  ): Promise<Prisma.HelpEntryCreateManyInput[]> {
    const rows = [];
    for (const [position, { title, body, under = [] }] of entries.entries()) {
      const entry = {
        id: randomUUID(),
        audience: 'employees' as const,
        level: helpLevel.parse(helpLevel.options[depth]),
        state: 'published' as const,
        parentId,
        position,
        titleEn: title.en,
        titleTh: title.th,
        bodyEn: body?.en ?? '',
        bodyTh: body?.th ?? '',
      };
      rows.push(
        { ...entry, ...(await this.store.derive(entry)) },
        ...(await this.rowsOf(under, entry.id, depth + 1)),
      );
    }
    return rows;
  }
}
