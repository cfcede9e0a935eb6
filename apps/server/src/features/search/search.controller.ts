import { Controller } from '@nestjs/common';
import { type Business, type Input, type Product, type Reply, search } from '@talad/contract';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import type { NamedIndex } from '../../core/index/named-index';
import { ProductIndex } from '../products/product-index';
import { GroceryIndex, SupplierIndex } from './business-indexes';
import { LedgerSources } from './ledger-sources';
import { detailOf, type Hit, HITS_OF_A_KIND, linkTo, type Source } from './source';

function byName<Row extends { id: string; name: string }>(
  index: NamedIndex<Row>,
  describe: (row: Row, call: Call) => Pick<Hit, 'detail' | 'link'>,
): Pick<Source, 'find' | 'asOf'> {
  return {
    find: async (q, call) =>
      (await index.search(q, HITS_OF_A_KIND)).map((row) => ({
        id: row.id,
        name: row.name,
        ...describe(row, call),
      })),
    asOf: async () => (await index.status()).asOf,
  };
}

const businessAt =
  (path: string) =>
  ({ id, district, province }: Business): Pick<Hit, 'detail' | 'link'> => ({
    detail: detailOf(district, province),
    link: linkTo(path, { id }),
  });

/** A product has no page but its form, so someone who may not edit it sees it in the list. */
function describeProduct({ id, name, barcode }: Product, call: Call): Pick<Hit, 'detail' | 'link'> {
  const mayEdit = call.staff.permissions.has('catalogue.write');
  return {
    detail: barcode,
    link: mayEdit
      ? linkTo('/product/components/EditProduct', { id })
      : linkTo('/product', barcode ? { barcode } : { q: name.slice(0, 200) }),
  };
}

@Controller()
export class SearchController {
  private readonly sources: Source[];

  constructor(
    suppliers: SupplierIndex,
    groceries: GroceryIndex,
    products: ProductIndex,
    ledgers: LedgerSources,
  ) {
    this.sources = [
      ...ledgers.all,
      {
        kind: 'supplier',
        permission: 'suppliers.read',
        ...byName(suppliers, businessAt('/wholesale/ws-detail')),
      },
      {
        kind: 'grocery',
        permission: 'groceries.read',
        ...byName(groceries, businessAt('/grocery/gc-detail')),
      },
      { kind: 'product', permission: 'catalogue.read', ...byName(products, describeProduct) },
    ];
  }

  @Serves(search.records)
  async records({ q }: Input<typeof search.records>, call: Call): Promise<Reply<typeof search.records>> {
    const allowed = this.sources.filter(({ permission }) => call.staff.permissions.has(permission));
    const [hits, dates] = await Promise.all([
      Promise.all(
        allowed.map(async ({ kind, find }) =>
          (q ? await find(q, call) : []).map((hit) => ({ kind, ...hit })),
        ),
      ),
      Promise.all(allowed.map((source) => source.asOf())),
    ]);
    return {
      items: hits.flat(),
      asOf: dates.filter((date) => date !== null).sort()[0] ?? null,
      incomplete: allowed.filter((_, index) => !dates[index]).map((source) => source.kind),
    };
  }
}
