import { Injectable } from '@nestjs/common';
import {
  type Edit,
  editBetween,
  isProblem,
  type LookupName,
  Problem,
  type ProductFields,
  products,
  type ProductValues,
  sameValue,
  type SavedProduct,
} from '@talad/contract';
import { productCalls, type ProductIds, subCategoryCalls } from '@talad/upstream';
import DataLoader from 'dataloader';
import { changesBetween } from '../../core/audit/changes';
import { Call } from '../../core/call';
import { Images } from '../../core/images/images';
import { Log } from '../../core/log';
import { LookupCache } from '../../core/lookups/lookup-cache';
import { mergeEdit } from '../../core/upstream/merge-edit';
import { Upstream } from '../../core/upstream/upstream';
import { found, UpstreamWrites } from '../../core/upstream/upstream-writes';
import { type Chain, ProductChains } from './product-chains';
import { ProductIndex } from './product-index';
import { type Parts, ProductParts, valuesOf } from './product-parts';

/** The ids of each category's sub-categories, read from upstream once. */
type Shelves = DataLoader<string, string[]>;

/**
 * Adds, edits and deletes products. Each reads what upstream holds and sends only the calls that are still
 * needed, so resuming a chain is running it again, and discarding one is running it towards where it began.
 */
@Injectable()
export class ProductWrites {
  constructor(
    private readonly upstream: Upstream,
    private readonly writes: UpstreamWrites,
    private readonly chains: ProductChains,
    private readonly index: ProductIndex,
    private readonly images: Images,
    private readonly lookups: LookupCache,
    private readonly log: Log,
  ) {}

  /** For a job's many rows. A repeat with the same key, within a day, gives the first one's result and sends nothing. */
  creatorFor(job: Call): (fields: ProductFields, idempotencyKey: string) => Promise<SavedProduct> {
    const { actor, requestId } = job;
    const shelves = this.shelves(job);
    return (fields, idempotencyKey) =>
      this.create(
        new Call({ actor, requestId, idempotencyKey, operation: products.create }),
        fields,
        shelves,
      );
  }

  create(call: Call, fields: ProductFields, shelves = this.shelves(call)): Promise<SavedProduct> {
    this.images.checkAddress('imageUrl', fields.imageUrl);
    return this.writes.once(call, fields, undefined, async () => {
      const [earlierIds] = await Promise.all([
        this.parts(call).bareTwins(fields),
        checkShelf('', fields, shelves),
      ]);
      const { name } = fields;
      return {
        event: { recordName: name, changes: changesBetween(null, fields) },
        idOf: (product) => product.id,
        send: async () => {
          const edit = { from: {}, to: fields };
          const chain = await this.chains.begin(call, {
            kind: 'create',
            name,
            productId: null,
            detailId: null,
            edit,
            earlierIds,
          });
          return this.chains.run(chain, () => this.sendNew(chain, call));
        },
      };
    });
  }

  update(call: Call, edit: Edit<ProductValues> & { id: string }): Promise<SavedProduct> {
    this.images.checkAddress('to.imageUrl', edit.to.imageUrl);
    return this.writes.change(call, edit.id, undefined, async () => {
      const { parts, current } = await this.open(edit.id, call);
      const wanted = mergeEdit(current, edit);
      const change = editBetween(current, wanted);
      if (change.to.categoryId || change.to.subCategoryId)
        await checkShelf('to.', wanted, this.shelves(call));
      const steps = this.parts(call).stepsTo(wanted, parts, 'update');
      // Upstream keeps sizes with the unit, and cannot keep them without one.
      if (!wanted.unitId && steps.some(({ step }) => step === 'attribute'))
        throw Problem.field('to.unitId', 'required');
      return {
        event: { recordName: wanted.name, changes: changesBetween(current, wanted) },
        send: async () => {
          const chain = await this.begin(call, 'update', parts, change);
          await this.chains.run(chain, () => this.chains.send(chain, steps));
          return this.saved({ ...wanted, id: edit.id }, call);
        },
      };
    });
  }

  async delete(call: Call, id: string): Promise<void> {
    await this.writes.change(call, id, undefined, async () => {
      const { parts, current } = await this.open(id, call);
      return {
        event: { recordName: current.name, changes: changesBetween(current, null) },
        send: async () => {
          const chain = await this.begin(call, 'delete', parts, { from: current, to: {} });
          await this.chains.run(chain, () => this.erase(chain, parts, call));
        },
      };
    });
  }

  /** The only way that an unknown create is sent again: a person asks, and upstream still shows no trace of it. */
  resume(call: Call, id: string): Promise<void> {
    return this.pickUp(call, id, async (chain, parts) => {
      if (!parts) return this.sendNew(chain, call);
      const current = valuesOf(parts);
      if (!current || chain.kind === 'delete') return this.erase(chain, parts, call);
      const wanted =
        chain.kind === 'create' ? { ...current, ...chain.edit.to } : mergeEdit(current, chain.edit);
      return this.reach(chain, wanted, parts, call);
    });
  }

  discard(call: Call, id: string): Promise<void> {
    return this.pickUp(call, id, async (chain, parts) => {
      if (!parts) return undefined;
      const current = valuesOf(parts);
      if (!current) {
        // The product cannot be brought back. If upstream will not part with its remains, they stay there unseen.
        return this.erase(chain, parts, call).catch(
          (error: unknown) => isProblem(error, 'upstream-refused') || Promise.reject(error),
        );
      }
      if (chain.kind === 'create') return this.erase(chain, parts, call);
      // A field that someone else has changed since is theirs, and stays.
      const { from, to } = chain.edit;
      const ours = (Object.keys(to) as (keyof ProductValues)[]).filter((field) =>
        sameValue(current[field], to[field]),
      );
      return this.reach(
        chain,
        { ...current, ...Object.fromEntries(ours.map((field) => [field, from[field]])) },
        parts,
        call,
      );
    });
  }

  /** `parts` is undefined for a create that upstream shows no trace of. */
  private async pickUp(
    call: Call,
    id: string,
    work: (chain: Chain, parts?: Parts) => Promise<unknown>,
  ): Promise<void> {
    const { productId, name, kind } = found(await this.chains.find(id));
    await this.writes.change(call, productId ?? id, undefined, async () => ({
      event: { recordName: name, facts: { change: kind } },
      send: async () => {
        const chain = await this.chains.take(id);
        await this.chains.run(chain, async () => {
          if (!chain.productId) await this.findCreated(chain, call);
          const gone = chain.reached.kind === 'delete' && chain.reached.step !== 'product';
          await work(
            chain,
            chain.productId ? await this.parts(call).read(idsOf(chain), gone ? null : undefined) : undefined,
          );
        });
      },
    }));
  }

  private async sendNew(chain: Chain, call: Call): Promise<SavedProduct> {
    const values = chain.edit.to as ProductValues;
    await this.chains.send(chain, [
      {
        kind: 'create',
        step: 'product',
        send: async () =>
          this.chains.adopt(chain, await this.upstream.send(productCalls.create, values, call)),
        landed: () => this.findCreated(chain, call),
      },
    ]);
    const ids = idsOf(chain);
    const product = { ...values, ...ids, category: null, subCategory: null, brand: null };
    return this.reach(chain, values, { ...ids, product, attribute: undefined, images: [] }, call);
  }

  /** Looks for what an unknown create made, and takes it as the chain's product. */
  private async findCreated(chain: Chain, call: Call): Promise<boolean> {
    const twins = await this.parts(call).bareTwins(chain.edit.to as ProductValues);
    const ids = await this.chains.unowned(twins.filter((id) => !chain.earlierIds.includes(id)));
    if (ids.length > 1) throw new Problem('product-ambiguous', { values: { count: ids.length } });
    const product = ids[0] && (await this.parts(call).product(ids[0]));
    if (product) await this.chains.adopt(chain, product);
    return Boolean(product);
  }

  private async reach(chain: Chain, wanted: ProductValues, parts: Parts, call: Call): Promise<SavedProduct> {
    await this.chains.send(chain, this.parts(call).stepsTo(wanted, parts, chain.kind));
    return this.saved({ ...wanted, id: parts.id }, call);
  }

  private async erase(chain: Chain, parts: Parts, call: Call): Promise<void> {
    const steps = this.parts(call).stepsToNothing(parts);
    await this.chains.send(
      chain,
      steps.filter(({ step }) => step === 'product'),
    );
    await this.indexing(this.index.remove(parts.id), call);
    await this.chains.send(
      chain,
      steps.filter(({ step }) => step !== 'product'),
    );
  }

  private async open(id: string, call: Call): Promise<{ parts: Parts; current: ProductValues }> {
    const [parts] = await Promise.all([
      this.parts(call).find(id).then(found),
      this.chains.requireNoneFor(id),
    ]);
    return { parts, current: valuesOf(parts) as ProductValues };
  }

  private begin(
    call: Call,
    kind: Chain['kind'],
    { id, detailId, product }: Parts,
    edit: Chain['edit'],
  ): Promise<Chain> {
    return this.chains.begin(call, {
      kind,
      name: product?.name ?? '',
      productId: id,
      detailId,
      edit,
      earlierIds: [],
    });
  }

  private shelves(call: Call): Shelves {
    return new DataLoader((ids) =>
      Promise.all(ids.map((id) => this.upstream.send(subCategoryCalls.idsIn, id, call))),
    );
  }

  private async saved(product: SavedProduct, call: Call): Promise<SavedProduct> {
    const nameIn = async (lookup: LookupName, id: string | null): Promise<string | null> =>
      (await this.lookups.get(lookup, call).catch(() => [])).find((item) => item.id === id)?.name ?? null;
    const [category, subCategory, brand] = await Promise.all([
      nameIn('categories', product.categoryId),
      nameIn('sub-categories', product.subCategoryId),
      nameIn('brands', product.brandId),
    ]);
    await this.indexing(this.index.put({ ...product, category, subCategory, brand }), call);
    return product;
  }

  /** The write has landed, so a failure here must not pass for its failure. */
  private indexing(done: Promise<void>, call: Call): Promise<void> {
    return done.catch((error) =>
      this.log.failure('The index missed a write, until its next pass', error, call.requestId),
    );
  }

  private parts(call: Call): ProductParts {
    return new ProductParts(this.upstream, call);
  }
}

async function checkShelf(
  prefix: string,
  { categoryId, subCategoryId }: ProductValues,
  shelves: Shelves,
): Promise<void> {
  const ids = categoryId ? await shelves.load(categoryId) : [];
  if (!ids.some((id) => id === subCategoryId))
    throw Problem.field(`${prefix}subCategoryId`, 'not-in-category');
}

function idsOf({ productId, detailId }: Chain): ProductIds {
  return { id: productId as string, detailId: detailId as string };
}
