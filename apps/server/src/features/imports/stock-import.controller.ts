import { Controller } from '@nestjs/common';
import {
  both,
  editBetween,
  imports,
  type Input,
  type Reply,
  type StockEdit,
  type StockRow,
} from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import type { StockRecord } from '@talad/upstream';
import type { Call } from '../../core/call';
import { uploadOf } from '../../core/http/request';
import { type Http, Serves } from '../../core/http/serves';
import { BatchStore } from '../assignments/batch-store';
import { type Item, type Plan, planned } from '../assignments/plan';
import type { Identified } from '../products/product-index';
import { Inventory } from '../stock/inventory';
import { SupplierNames } from '../suppliers/supplier-names';
import { groupedBy } from './rows';
import { missingAmounts, type StockLine, StockSheet } from './stock-sheet';

@Controller()
export class StockImportController {
  constructor(
    private readonly sheet: StockSheet,
    private readonly inventory: Inventory,
    private readonly suppliers: SupplierNames,
    private readonly store: BatchStore,
  ) {}

  @Serves(imports.previewStock)
  async preview(
    { supplierId, rows }: Input<typeof imports.previewStock>,
    call: Call,
    { request }: Http,
  ): Promise<Reply<typeof imports.previewStock>> {
    const finding = this.inventory.all(supplierId, call).then(finderIn);
    finding.catch(() => {}); // It is awaited with the first rows, unless something else fails first.
    const [bytes, names] = await Promise.all([uploadOf(request), this.suppliers.of([supplierId], call)]);
    const supplier = names.get(supplierId) as string;
    const slices = this.sheet.slices(bytes, ['quantity', 'unitPrice', 'status']);
    const shown: StockRow[] = [];

    async function* items(): AsyncGenerator<Item[]> {
      for await (const slice of slices) {
        const recordsOf = await finding;
        yield slice.map((stockLine) => {
          const { line, product, read, errors } = stockLine;
          if (rows === 'all') shown.push({ line, ...read, errors });
          return planned(line, supplierId, {
            supplier,
            productId: product?.id,
            name: product?.name ?? read.name ?? undefined,
            barcode: product?.barcode ?? read.barcode,
            errors,
            ...writeFor(stockLine, product ? recordsOf(product) : []),
          });
        });
      }
    }

    const title = both(`Import stock for ${supplier}`, `นำเข้าสต็อกของ${supplier}`);
    return { ...(await this.store.create(call, 'stock-import', title, items())), rows: shown };
  }
}

/** Finds a product in a supplier's stock. Where upstream gives no product id, its name stands in. */
function finderIn(stock: StockRecord[]): (product: Identified) => StockRecord[] {
  const named = (name: string): string => `named ${foldForMatching(name)}`;
  const carried = groupedBy(stock, ({ productId, name }) => [productId ?? named(name)]);
  const someLackIds = stock.some(({ productId }) => !productId);
  return ({ id, name }) => carried.get(id) ?? (someLackIds ? carried.get(named(name)) : undefined) ?? [];
}

/** Adds to the line's errors whatever keeps it from being written. */
function writeFor({ values, errors }: StockLine, [current, twin]: StockRecord[]): Pick<Plan, 'add' | 'edit'> {
  if (errors.length > 0) return {};
  if (twin) errors.push({ code: 'carried-twice' });
  if (!current) {
    errors.push(...missingAmounts(values));
    return { add: { quantity: values.quantity as number, unitPrice: values.unitPrice as string } };
  }
  const change = editBetween<object>(current, values);
  return Object.keys(change.to).length > 0
    ? { edit: { id: current.id, name: current.name, ...change } as StockEdit }
    : {};
}
