import { Injectable } from '@nestjs/common';
import type { Input, Page, stock, StockEdit } from '@talad/contract';
import {
  allRows,
  type FetchPage,
  stockCalls,
  type StockRecord,
  type UpstreamSettings,
} from '@talad/upstream';
import { changesBetween } from '../../core/audit/changes';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { codeOfName, nameOfCode } from '../../core/upstream/codes';
import { bulkLimit, findByName } from '../../core/upstream/each-write';
import { mergeEdit } from '../../core/upstream/merge-edit';
import { Upstream } from '../../core/upstream/upstream';
import { found, UpstreamWrites } from '../../core/upstream/upstream-writes';

/** A page of stock costs upstream about as much as checking this many products. */
const CHECKS_PER_PAGE = 10;

/** What suppliers carry. Everything here reads upstream live. */
@Injectable()
export class Inventory {
  private readonly settings: UpstreamSettings;

  constructor(
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    private readonly config: Config,
  ) {
    this.settings = config.upstream.settings;
  }

  async page(query: Input<typeof stock.list>, call: Call): Promise<Page<StockRecord>> {
    const { items, total } = await this.upstream.send(stockCalls.list, query, call);
    return {
      total,
      items: items.map((item) => ({ ...item, status: nameOfCode(this.settings.stockStatuses, item.status) })),
    };
  }

  all(supplierId: string, call: Call): Promise<StockRecord[]> {
    return allRows(this.pages(supplierId, call));
  }

  /** Which of these products the supplier carries: from its list, or by asking for each where that is less work or the only way. */
  async carried(supplierId: string, productIds: string[], call: Call): Promise<Set<string>> {
    const pages = this.pages(supplierId, call);
    const first = await pages(1);
    const morePages = first.items.length > 0 ? Math.ceil(first.total / first.items.length) - 1 : 0;
    if (morePages * CHECKS_PER_PAGE < productIds.length) {
      const unused = [first];
      const rows = await allRows(async (page) => unused.pop() ?? pages(page));
      if (rows.every((row) => row.productId)) return new Set(rows.map((row) => row.productId as string));
    }
    return this.check(supplierId, productIds, call);
  }

  async check(supplierId: string, productIds: string[], call: Call): Promise<Set<string>> {
    const limit = bulkLimit(this.config);
    const answers = await limit
      .map(productIds, (productId) => this.upstream.send(stockCalls.check, { supplierId, productId }, call))
      .finally(() => limit.clearQueue());
    return new Set(productIds.filter((_, index) => answers[index]));
  }

  /** Upstream takes status, quantity and price together, so the row is read just before, and keeps what was not edited. */
  async edit(supplierId: string, edit: StockEdit, call: Call): Promise<void> {
    const read = async (): Promise<StockRecord> =>
      found(await findByName((q) => this.pages(supplierId, call, q), edit));
    await this.writes.change(call, `stock ${edit.id}`, undefined, async () => {
      const [current, userId] = await Promise.all([read(), this.upstream.userIdOf(call)]);
      const merged = mergeEdit(current, edit);
      const changes = changesBetween(current, merged);
      const status = codeOfName(this.settings.stockStatuses, merged.status);
      return {
        event: { recordId: supplierId, recordName: current.name, changes, facts: { stockId: edit.id } },
        send: async () =>
          changes.length > 0 && this.upstream.send(stockCalls.update, { ...merged, status, userId }, call),
        readBack: async () => changesBetween(await read(), edit.to).length === 0 || undefined,
      };
    });
  }

  private pages(supplierId: string, call: Call, q?: string): FetchPage<StockRecord> {
    return (page) => this.page({ supplierId, q, page, pageSize: this.settings.largestPage }, call);
  }
}
