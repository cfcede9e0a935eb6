import { Controller, Module } from '@nestjs/common';
import {
  categories,
  type Category,
  type Input,
  Problem,
  type Reply,
  type SetActive,
  subCategories,
  type SubCategory,
} from '@talad/contract';
import { categoryCalls, subCategoryCalls, type UpstreamCall } from '@talad/upstream';
import { changesBetween } from '../../core/audit/changes';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { LookupCache } from '../../core/lookups/lookup-cache';
import { recordsOf, resourceController, type Source } from '../../core/upstream/resource-controller';
import { Upstream } from '../../core/upstream/upstream';
import { found, type Records, UpstreamWrites } from '../../core/upstream/upstream-writes';

type Switchable = Reply<SetActive>;

function inState<Row extends Switchable>(rows: Row[], active: string | undefined): Row[] {
  return active ? rows.filter((row) => String(row.active) === active) : rows;
}

function categorySource(upstream: Upstream): Source<Category> {
  return {
    rows: async ({ active }, call) =>
      inState(await upstream.send(categoryCalls.list, undefined, call), active),
    initial: { active: true },
    lookup: 'categories',
  };
}

function subCategorySource(upstream: Upstream): Source<SubCategory> {
  return {
    rows: async ({ active, categoryId }, call) =>
      inState(await upstream.send(subCategoryCalls.list, { categoryId }, call), active),
    initial: { active: true },
    lookup: 'sub-categories',
  };
}

@Controller()
class SwitchesController {
  constructor(
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    lookups: LookupCache,
  ) {
    lookups.define('categories', (trace) => upstream.send(categoryCalls.list, undefined, trace));
    lookups.define('sub-categories', async (trace) =>
      (await upstream.send(subCategoryCalls.list, {}, trace)).map((row) => ({
        ...row,
        parentId: row.categoryId,
      })),
    );
  }

  @Serves(categories.setActive)
  category(wanted: Input<SetActive>, call: Call): Promise<Switchable> {
    return this.setActive(recordsOf(categorySource(this.upstream)), categoryCalls.toggle, wanted, call);
  }

  @Serves(subCategories.setActive)
  subCategory(wanted: Input<SetActive>, call: Call): Promise<Switchable> {
    return this.setActive(recordsOf(subCategorySource(this.upstream)), subCategoryCalls.toggle, wanted, call);
  }

  /** Upstream can only flip the state, so this reads it first, flips only if it differs, and reads it back. */
  private setActive(
    { find, lookup }: Pick<Records<Switchable>, 'find' | 'lookup'>,
    toggle: UpstreamCall<string>,
    { id, active }: Input<SetActive>,
    call: Call,
  ): Promise<Switchable> {
    return this.writes.change(call, id, lookup, async () => {
      const current = found(await find(id, call));
      const readBack = async (): Promise<Switchable | undefined> => {
        const now = await find(id, call);
        return now?.active === active ? now : undefined;
      };
      return {
        event: { recordName: current.name, changes: changesBetween(current, { active }) },
        readBack,
        send: async () => {
          if (current.active === active) return current;
          await this.upstream.send(toggle, id, call);
          const { service } = toggle;
          const now = await readBack().catch((cause: unknown) => {
            throw new Problem('outcome-unknown', { service }, { cause });
          });
          if (!now) throw new Problem('not-switched', { service });
          return now;
        },
      };
    });
  }
}

@Module({
  controllers: [
    resourceController(categories, categoryCalls, categorySource),
    resourceController(subCategories, subCategoryCalls, subCategorySource),
    SwitchesController,
  ],
})
export class CategoriesModule {}
