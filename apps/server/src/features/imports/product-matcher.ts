import { Injectable } from '@nestjs/common';
import { readBarcode } from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import { overlapped } from '../../core/overlapped';
import type { ReadRow } from '../../core/sheets/read-sheet';
import { type Identified, ProductIndex } from '../products/product-index';
import { groupedBy } from './rows';

export const PRODUCT_KEYS = ['productId', 'barcode', 'name'] as const;
type Row = ReadRow<(typeof PRODUCT_KEYS)[number]>;

const keys = [
  { field: 'productId', among: 'ids', fold: (id: string) => id, of: (product: Identified) => product.id },
  { field: 'barcode', among: 'barcodes', fold: readBarcode, of: (product: Identified) => product.barcode },
  { field: 'name', among: 'names', fold: foldForMatching, of: (product: Identified) => product.name },
] as const;

@Injectable()
export class ProductMatcher {
  constructor(private readonly index: ProductIndex) {}

  /** Each slice of a file with its rows' matches. The next slices are looked up while one is being used. */
  matching<Read extends Row>(slices: AsyncIterable<Read[]>): AsyncGenerator<[Read[], Identified[][]]> {
    let ready: Promise<unknown> | undefined;
    return overlapped(slices, async (rows): Promise<[Read[], Identified[][]]> => {
      await (ready ??= this.index.complete());
      return [rows, await this.match(rows)];
    });
  }

  /** Each row's products: those with its id, or else its barcode, or else its whole name. */
  private async match(rows: Row[]): Promise<Identified[][]> {
    const matches = rows.map((): Identified[] => []);
    for (const { field, among, fold, of } of keys) {
      // A later key may narrow down a barcode that several products share.
      const open = rows.flatMap(({ cells }, index) =>
        cells[field] && matches[index]?.length !== 1 ? { index, key: fold(cells[field]) } : [],
      );
      if (open.length === 0) continue;
      const products = groupedBy(
        await this.index.identify(
          among,
          open.map(({ key }) => key),
        ),
        (product) => [fold(of(product) ?? '')],
      );
      for (const { index, key } of open) {
        const [earlier, found] = [matches[index] as Identified[], products.get(key) ?? []];
        const shared = earlier.filter(({ id }) => found.some((product) => product.id === id));
        matches[index] = earlier.length === 0 ? found : shared.length > 0 ? shared : earlier;
      }
    }
    return matches;
  }
}
