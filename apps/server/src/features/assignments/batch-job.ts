import { Injectable } from '@nestjs/common';
import { type ProductFields, stock, type StockEdit } from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import type { LimitFunction } from 'p-limit';
import { Call } from '../../core/call';
import { Config } from '../../core/config';
import { type JobResult, type JobRun, Jobs, type StartJob } from '../../core/jobs/jobs';
import { bulkLimit } from '../../core/upstream/each-write';
import { ProductIndex } from '../products/product-index';
import { ProductWrites } from '../products/product-writes';
import { Inventory } from '../stock/inventory';
import { Adder } from './adder';
import { BatchRun } from './batch-run';
import { BatchStore } from './batch-store';
import type { Item } from './plan';

/** Sends a batch's items. Their states are in Postgres, so running it again carries on where it stopped. */
@Injectable()
export class BatchJob {
  readonly start: StartJob<{ batchId: string }>;

  constructor(
    private readonly store: BatchStore,
    private readonly adder: Adder,
    private readonly inventory: Inventory,
    private readonly products: ProductWrites,
    private readonly index: ProductIndex,
    private readonly config: Config,
    jobs: Jobs,
  ) {
    this.start = jobs.define('batch', (job: JobRun<{ batchId: string }>) => this.run(job));
  }

  private async run(job: JobRun<{ batchId: string }>): Promise<JobResult> {
    const items = await this.store.unsettled(job.input.batchId);
    const run = new BatchRun(job, this.store, items.length);
    const [suppliersAtOnce, limit] = [bulkLimit(this.config), bulkLimit(this.config)];
    const additions = new Map<string, Item[]>();
    for (const item of items.filter(({ plan }) => plan.add)) {
      const supplierId = item.supplierId as string;
      if (!additions.get(supplierId)?.push(item)) additions.set(supplierId, [item]);
    }
    await run.all(
      [...additions].map(([supplierId, some]) =>
        suppliersAtOnce(() => this.adder.add(run, supplierId, some, limit)),
      ),
    );

    const { actor, requestId } = job.call;
    const call = new Call({ actor, requestId, operation: stock.save });
    // An edit that has landed is no change the second time, but only a person decides to send one again.
    await this.oneByOne(
      run,
      items.filter(({ plan }) => plan.edit),
      limit,
      (item) => this.inventory.edit(item.supplierId as string, item.plan.edit as StockEdit, call),
    );
    const create = this.products.creatorFor(job.call);
    await this.oneByOne(
      run,
      await this.stillNew(
        run,
        items.filter(({ plan }) => plan.create),
      ),
      limit,
      (item) => create(item.plan.create as ProductFields, `${run.batchId} ${item.position}`),
    );
    return {};
  }

  private async oneByOne(
    run: BatchRun,
    items: Item[],
    limit: LimitFunction,
    write: (item: Item) => Promise<unknown>,
  ): Promise<void> {
    const waiting = items.values();
    const lane = async (): Promise<void> => {
      for (const item of waiting) {
        const service = item.plan.create ? 'product' : 'supplier-inventory';
        const failure =
          item.state === 'sending'
            ? ({ code: 'outcome-unknown', service } as const)
            : await run.send([item], () => write(item));
        if (failure) await run.fail([item], failure);
      }
    };
    await run.all(Array.from({ length: limit.concurrency }, lane));
  }

  /** Leaves out products that have come into the catalogue since the preview. */
  private async stillNew(run: BatchRun, items: Item[]): Promise<Item[]> {
    if (items.length === 0) return [];
    const fieldsOf = ({ plan }: Item): ProductFields => plan.create as ProductFields;
    const fields = items.map(fieldsOf);
    const known = (
      await Promise.all([
        this.index.identify(
          'names',
          fields.map(({ name }) => name),
        ),
        this.index.identify(
          'barcodes',
          fields.flatMap(({ barcode }) => barcode ?? []),
        ),
      ])
    ).flat();
    const [names, barcodes] = [
      new Set(known.map(({ name }) => foldForMatching(name))),
      new Set(known.flatMap(({ barcode }) => barcode ?? [])),
    ];
    const exists = (item: Item): boolean =>
      names.has(foldForMatching(fieldsOf(item).name)) || barcodes.has(fieldsOf(item).barcode ?? '');
    await run.found(items.filter(exists));
    return items.filter((item) => !exists(item));
  }
}
