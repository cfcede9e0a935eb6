import { Controller } from '@nestjs/common';
import { both, editBetween, imports, type Input, type Reply, type StockEdit } from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import type { StockRecord } from '@talad/upstream';
import type { Call } from '../../core/call';
import { uploadOf } from '../../core/http/request';
import { type Http, Serves } from '../../core/http/serves';
import { BatchStore } from '../assignments/batch-store';
import { type Plan, planned } from '../assignments/plan';
import { Inventory } from '../stock/inventory';
import { SupplierNames } from '../suppliers/supplier-names';
import { groupedBy, inSlices } from './rows';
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
    const bytes = await uploadOf(request);
    const [lines, names, stock] = await Promise.all([
      this.sheet.read(bytes, ['quantity', 'unitPrice', 'status']),
      this.suppliers.of([supplierId], call),
      this.inventory.all(supplierId, call),
    ]);
    const supplier = names.get(supplierId) as string;
    // Where upstream gives no product id, its name stands in.
    const carried = groupedBy(stock, ({ productId, name }) => [
      productId ?? `named ${foldForMatching(name)}`,
    ]);
    const someLackIds = stock.some(({ productId }) => !productId);
    const items = await inSlices(lines, (slice) =>
      slice.map((line) => {
        const { product, read, errors } = line;
        const held = product && carried.get(product.id);
        const named =
          product && someLackIds ? carried.get(`named ${foldForMatching(product.name)}`) : undefined;
        const write = writeFor(line, held ?? named ?? []);
        return planned(line.line, supplierId, {
          supplier,
          productId: product?.id,
          name: product?.name ?? read.name ?? undefined,
          barcode: product?.barcode ?? read.barcode,
          errors,
          ...write,
        });
      }),
    );
    const { id } = await this.store.create(
      call,
      'stock-import',
      both(`Import stock for ${supplier}`, `นำเข้าสต็อกของ${supplier}`),
      items,
    );
    return {
      id,
      rows: rows === 'all' ? lines.map(({ line, read, errors }) => ({ line, ...read, errors })) : [],
    };
  }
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
