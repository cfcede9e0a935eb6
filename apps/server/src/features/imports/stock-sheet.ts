import { Injectable } from '@nestjs/common';
import {
  importColumns,
  type RowError,
  type StockFields,
  stockFields,
  type StockRow,
  stockStatuses,
} from '@talad/contract';
import { Config } from '../../core/config';
import { sheetSlices } from '../../core/sheets/read-sheet';
import type { Identified } from '../products/product-index';
import { PRODUCT_KEYS, ProductMatcher } from './product-matcher';
import { checked, chooser, repeatCheck, shapeOf } from './rows';

export interface StockLine {
  line: number;
  read: Omit<StockRow, 'line' | 'errors'>;
  product?: Identified;
  /** Those that the row gives. An empty cell leaves its value alone. */
  values: Partial<StockFields>;
  errors: RowError[];
}

const someFields = stockFields.partial();
const statusNamed = chooser(
  Object.entries(stockStatuses).map(([id, label]) => ({ id, ...label })),
  ({ id, en, th }) => [id, en, th],
);

/** What keeps a row from adding a product that the supplier does not carry yet. */
export function missingAmounts(values: Partial<StockFields>): RowError[] {
  const missing = (['quantity', 'unitPrice'] as const).filter((field) => values[field] === undefined);
  return [
    ...missing.map((field) => ({ code: 'required' as const, field })),
    ...(values.status === 'inactive' ? [{ code: 'starts-on-sale' as const }] : []),
  ];
}

/** A file of products with quantities and prices, for a stock import or an assignment. */
@Injectable()
export class StockSheet {
  constructor(
    private readonly matcher: ProductMatcher,
    private readonly config: Config,
  ) {}

  async read(bytes: Buffer): Promise<StockLine[]> {
    const lines: StockLine[] = [];
    for await (const slice of this.slices(bytes, [])) lines.push(...slice);
    return lines;
  }

  /** `needed` are the columns of which it must have one, beside a key of the product. */
  async *slices(bytes: Buffer, needed: (keyof StockFields)[]): AsyncGenerator<StockLine[]> {
    const shape = shapeOf(importColumns.stock, [[...PRODUCT_KEYS], ...(needed.length > 0 ? [needed] : [])]);
    const refuseRepeat = repeatCheck();
    for await (const [slice, matches] of this.matcher.matching(sheetSlices(this.config, bytes, shape))) {
      yield slice.map((row, index) => {
        const { line, cells, errors } = row;
        const quantity = cells.quantity === undefined ? undefined : Number(cells.quantity);
        const status = statusNamed(cells.status, 'status', errors)?.id;
        const given = {
          ...(quantity !== undefined && { quantity }),
          ...(cells.unitPrice && { unitPrice: cells.unitPrice }),
          ...(status && { status }),
        };
        const values = checked(someFields, given, row);
        const [product, other] = matches[index] as Identified[];
        if (other || !product) errors.push({ code: other ? 'ambiguous-product' : 'unknown-product' });
        else refuseRepeat(row, product.id);
        const unitPrice =
          values?.unitPrice ??
          (cells.unitPrice &&
            (stockFields.shape.unitPrice.safeParse(cells.unitPrice).data ?? cells.unitPrice));
        return {
          line,
          read: {
            barcode: cells.barcode ?? null,
            name: cells.name ?? null,
            quantity: quantity ?? null,
            unitPrice: unitPrice ?? null,
          },
          product: other ? undefined : product,
          values: values ?? {},
          errors,
        };
      });
    }
  }
}
