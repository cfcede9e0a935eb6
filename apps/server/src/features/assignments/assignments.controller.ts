import { setImmediate as nextTurn } from 'node:timers/promises';
import { Controller } from '@nestjs/common';
import { assignments, both, type Input, MOST_PAIRS, Problem, products } from '@talad/contract';
import { withSecondPass } from '@talad/upstream';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { uploadOf } from '../../core/http/request';
import { type Http, Serves } from '../../core/http/serves';
import { Lists } from '../../core/lists/lists';
import { bulkLimit } from '../../core/upstream/each-write';
import { missingAmounts, StockSheet } from '../imports/stock-sheet';
import { Inventory } from '../stock/inventory';
import { SupplierNames } from '../suppliers/supplier-names';
import { BatchStore } from './batch-store';
import { type Item, type Plan, planned } from './plan';

type Request = Input<typeof assignments.preview>;
type Choice = Plan & { line?: number };

@Controller()
export class AssignmentsController {
  constructor(
    private readonly store: BatchStore,
    private readonly inventory: Inventory,
    private readonly sheet: StockSheet,
    private readonly suppliers: SupplierNames,
    private readonly lists: Lists,
    private readonly config: Config,
  ) {}

  @Serves(assignments.preview)
  async preview({ supplierIds, products: chosen, ...add }: Request, call: Call): Promise<{ id: string }> {
    const count = new Set(supplierIds).size;
    if (Array.isArray(chosen)) requireWithinLimit(chosen.length * count);
    const [suppliers, rows] = await Promise.all([
      this.suppliers.of(supplierIds, call),
      Array.isArray(chosen) ? chosen : withSecondPass(() => this.matching(chosen, count, call)),
    ]);
    const choices = new Map(rows.map(({ id, ...product }) => [id, { productId: id, ...product, add }]));
    return this.plan(suppliers, [...choices.values()], call);
  }

  @Serves(assignments.previewFile)
  async previewFile(
    { supplierIds, ...usual }: Input<typeof assignments.previewFile>,
    call: Call,
    { request }: Http,
  ): Promise<{ id: string }> {
    const [suppliers, rows] = await Promise.all([
      this.suppliers.of(supplierIds, call),
      uploadOf(request).then((bytes) => this.sheet.read(bytes)),
    ]);
    requireWithinLimit(rows.length * suppliers.size);
    const choices = rows.map(({ line, product, read, values, errors }): Choice => {
      const add = { ...usual, ...values };
      return {
        line,
        productId: product?.id,
        name: product?.name ?? read.name ?? undefined,
        barcode: product?.barcode ?? read.barcode,
        errors: errors.length > 0 ? errors : missingAmounts(add),
        add: { quantity: add.quantity as number, unitPrice: add.unitPrice as string },
      };
    });
    return this.plan(suppliers, choices, call);
  }

  private async matching(
    filters: object,
    suppliers: number,
    call: Call,
  ): Promise<{ id: string; name: string; barcode: string | null }[]> {
    call.require('catalogue.read');
    const rows = [];
    for await (const { items, total } of this.lists.everyBatch(products.list, filters, call)) {
      requireWithinLimit((total ?? 0) * suppliers);
      rows.push(
        ...items.map(({ id, name, barcode }) => ({
          id,
          name: name as string,
          barcode: barcode as string | null,
        })),
      );
    }
    return rows;
  }

  private async plan(suppliers: Map<string, string>, choices: Choice[], call: Call): Promise<{ id: string }> {
    const productIds = choices.flatMap(({ productId }) => productId ?? []);
    const limit = bulkLimit(this.config);
    const perSupplier = await limit
      .map([...suppliers], async ([supplierId, supplier], turn): Promise<Item[]> => {
        const carried = await this.inventory.carried(supplierId, productIds, call);
        await nextTurn();
        return choices.map(({ line, ...choice }, index) => {
          // With one supplier, a file's rows keep their own line numbers.
          const position = (suppliers.size === 1 && line) || turn * choices.length + index + 1;
          const item = planned(position, supplierId, { ...choice, supplier });
          return item.state === 'pending' && carried.has(choice.productId as string)
            ? { ...item, state: 'skipped' }
            : item;
        });
      })
      .finally(() => limit.clearQueue());
    const [only] = suppliers.size === 1 ? suppliers.values() : [];
    const count = choices.length.toLocaleString('en-US');
    const title = both(
      `Assign ${count} ${choices.length === 1 ? 'product' : 'products'} to ${only ?? `${suppliers.size} suppliers`}`,
      `เพิ่มสินค้า ${count} รายการให้${only ?? `ซัพพลายเออร์ ${suppliers.size} ราย`}`,
    );
    return this.store.create(call, 'assignment', title, [perSupplier.flat()]);
  }
}

function requireWithinLimit(pairs: number): void {
  if (pairs > MOST_PAIRS)
    throw new Problem('too-many-pairs', { values: { count: pairs, limit: MOST_PAIRS } });
}
