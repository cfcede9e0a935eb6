import { Controller } from '@nestjs/common';
import {
  type IndexStatus,
  type Input,
  type Page,
  type Product,
  type ProductFields,
  products,
  type Reply,
  type SavedProduct,
} from '@talad/contract';
import { productCalls } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Serves } from '../../core/http/serves';
import { pageOfRows } from '../../core/lists/whole-list';
import { Upstream } from '../../core/upstream/upstream';
import { found } from '../../core/upstream/upstream-writes';
import { ProductChains } from './product-chains';
import { ProductIndex } from './product-index';
import { ProductWrites } from './product-writes';

type ById = { id: string };

@Controller()
export class ProductsController {
  constructor(
    private readonly upstream: Upstream,
    private readonly writes: ProductWrites,
    private readonly chains: ProductChains,
    private readonly index: ProductIndex,
  ) {}

  @Serves(products.list)
  async list(query: Input<typeof products.list>, call: Call): Promise<Page<Product>> {
    const { barcode, categoryId, subCategoryId } = query;
    if (!barcode) return this.upstream.send(productCalls.list, query, call);
    await this.index.complete();
    const rows = (await this.index.find({ barcodes: [barcode] })).filter(
      (row) =>
        row.categoryId === (categoryId ?? row.categoryId) &&
        row.subCategoryId === (subCategoryId ?? row.subCategoryId),
    );
    return pageOfRows(rows, query, (row) => [row.name]);
  }

  @Serves(products.get)
  async get({ id }: ById, call: Call): Promise<Product> {
    return found(await this.upstream.send(productCalls.get, id, call));
  }

  @Serves(products.create)
  create(fields: ProductFields, call: Call): Promise<SavedProduct> {
    return this.writes.create(call, fields);
  }

  @Serves(products.update)
  update(edit: Input<typeof products.update>, call: Call): Promise<SavedProduct> {
    return this.writes.update(call, edit);
  }

  @Serves(products.delete)
  delete({ id }: ById, call: Call): Promise<void> {
    return this.writes.delete(call, id);
  }

  @Serves(products.incomplete)
  async incomplete(): Promise<Reply<typeof products.incomplete>> {
    return { items: await this.chains.incomplete() };
  }

  @Serves(products.resume)
  resume({ id }: ById, call: Call): Promise<void> {
    return this.writes.resume(call, id);
  }

  @Serves(products.discard)
  discard({ id }: ById, call: Call): Promise<void> {
    return this.writes.discard(call, id);
  }

  @Serves(products.indexStatus)
  indexStatus(): Promise<IndexStatus> {
    return this.index.status();
  }
}
