import { Controller } from '@nestjs/common';
import {
  both,
  importColumns,
  imports,
  type LookupItem,
  type LookupName,
  productFields,
} from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import type { Call } from '../../core/call';
import { Config } from '../../core/config';
import { uploadOf } from '../../core/http/request';
import { type Http, Serves } from '../../core/http/serves';
import { LookupCache } from '../../core/lookups/lookup-cache';
import { sheetSlices } from '../../core/sheets/read-sheet';
import { BatchStore } from '../assignments/batch-store';
import { type Item, planned } from '../assignments/plan';
import { ProductMatcher } from './product-matcher';
import { checked, chooser, repeatCheck, shapeOf } from './rows';

const SIZES = ['measure', 'width', 'length', 'height'] as const;

@Controller()
export class ProductImportController {
  constructor(
    private readonly matcher: ProductMatcher,
    private readonly lookups: LookupCache,
    private readonly store: BatchStore,
    private readonly config: Config,
  ) {}

  @Serves(imports.previewProducts)
  async preview(_: object, call: Call, { request }: Http): Promise<{ id: string }> {
    const items = this.plan(await uploadOf(request), call);
    return this.store.create(call, 'product-import', both('Import products', 'นำเข้าสินค้า'), items);
  }

  private async *plan(bytes: Buffer, call: Call): AsyncGenerator<Item[]> {
    const from = async (name: LookupName): Promise<ReturnType<typeof chooser<LookupItem>>> =>
      chooser(await this.lookups.get(name, call), (item) => [item.name]);
    const [category, subCategory, brand, unit] = await Promise.all([
      from('categories'),
      from('sub-categories'),
      from('brands'),
      from('units'),
    ]);
    const refuseRepeat = repeatCheck();

    const slices = sheetSlices(this.config, bytes, shapeOf(importColumns.products, [['name']]));
    for await (const [slice, matches] of this.matcher.matching(slices)) {
      yield slice.map((row, index) => {
        const { line, cells, errors } = row;
        const { name, barcode, summary, description } = cells;
        const known = matches[index]?.[0];
        if (known)
          return planned(line, null, { productId: known.id, name: known.name, barcode: known.barcode });
        const categoryId = category(cells.category, 'category', errors)?.id;
        const shelf = subCategory(
          cells.subCategory,
          'subCategory',
          errors,
          ({ parentId }) => !categoryId || parentId === categoryId,
        );
        const values = {
          name,
          barcode,
          summary,
          description,
          categoryId: categoryId ?? shelf?.parentId,
          subCategoryId: shelf?.id,
          brandId: brand(cells.brand, 'brand', errors)?.id,
          unitId: unit(cells.unit, 'unit', errors)?.id,
          ...Object.fromEntries(SIZES.map((size) => [size, cells[size] && Number(cells[size])])),
        };
        const create = checked(productFields, values, row);
        refuseRepeat(row, name && `name ${foldForMatching(name)}`, barcode && `barcode ${barcode}`);
        // A category follows from its sub-category, so a row that lacks both has one fault.
        const faults = errors.filter(({ field }) => field !== 'category' || cells.category || shelf);
        return planned(line, null, { name, barcode, errors: faults, create });
      });
    }
  }
}
