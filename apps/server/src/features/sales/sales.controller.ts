import { Controller } from '@nestjs/common';
import { type Input, type Page, type PageQuery, type Reply, sales, type StoreCount } from '@talad/contract';
import { compareThai } from '@talad/thai';
import { salesCalls } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { pageOfRows } from '../../core/lists/whole-list';
import { Upstream } from '../../core/upstream/upstream';

type Totals = Reply<typeof sales.totals>;

@Controller()
export class SalesController {
  constructor(private readonly upstream: Upstream) {}

  @Serves(sales.list)
  list(query: PageQuery, call: Call): Promise<Page<StoreCount>> {
    return this.counted(query, call);
  }

  private async counted(query: PageQuery, call: Call): Promise<Page<StoreCount>> {
    const counts = new Map<string, StoreCount>();
    for (const store of await this.upstream.send(salesCalls.stores, undefined, call)) {
      const id = JSON.stringify([store.salesUser, store.province]);
      counts.set(id, { ...store, id, stores: (counts.get(id)?.stores ?? 0) + 1 });
    }
    return pageOfRows([...counts.values()], { ...query, sort: query.sort ?? '-stores' }, (row) => [
      row.salesUser,
      row.province,
    ]);
  }

  @Serves(sales.totals)
  async totals({ q }: Input<typeof sales.totals>, call: Call): Promise<Totals> {
    const { items } = await this.counted({ q, page: 1, pageSize: Number.MAX_SAFE_INTEGER }, call);
    const by = (field: keyof Totals): Totals[keyof Totals] => {
      const sums = new Map<string | null, number>();
      for (const row of items) sums.set(row[field], (sums.get(row[field]) ?? 0) + row.stores);
      return [...sums]
        .map(([name, stores]) => ({ name, stores }))
        .sort((a, b) => b.stores - a.stores || compareThai(a.name ?? '', b.name ?? ''));
    };
    return { salesUser: by('salesUser'), province: by('province') };
  }
}
