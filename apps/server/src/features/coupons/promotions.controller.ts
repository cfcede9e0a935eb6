import { Controller } from '@nestjs/common';
import { type Input, type Page, type Promotion, promotions } from '@talad/contract';
import { findRow, promotionCalls } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Serves } from '../../core/http/serves';
import { searchedPage } from '../../core/lists/searched-page';
import { nameOfCode } from '../../core/upstream/codes';
import { Upstream } from '../../core/upstream/upstream';
import { type Records, UpstreamWrites } from '../../core/upstream/upstream-writes';

@Controller()
export class PromotionsController {
  constructor(
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    private readonly config: Config,
  ) {}

  @Serves(promotions.list)
  async list({ status, ...query }: Input<typeof promotions.list>, call: Call): Promise<Page<Promotion>> {
    const statuses = this.config.upstream.settings.promotionStatuses;
    const filters = { ...query, status: status && statuses[status] };
    const { items, total } = await searchedPage(this.upstream, promotionCalls.list, filters, call, (row) => [
      row.name,
    ]);
    return {
      items: items.map((row) => ({ ...row, status: row.status && nameOfCode(statuses, row.status) })),
      total,
    };
  }

  @Serves(promotions.delete)
  delete({ id, supplierId }: Input<typeof promotions.delete>, call: Call): Promise<void> {
    const records: Records<Promotion> = {
      find: () => findRow(this.upstream.pages(promotionCalls.list, { supplierId }, call), id),
      nameOf: (promotion) => promotion.name,
    };
    return this.writes.delete(call, records, id, () => this.upstream.send(promotionCalls.delete, id, call));
  }
}
