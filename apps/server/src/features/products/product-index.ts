import { Injectable } from '@nestjs/common';
import { type Product, products, readBarcode } from '@talad/contract';
import { productCalls } from '@talad/upstream';
import { Config } from '../../core/config';
import { Database } from '../../core/database/database';
import { NamedIndex, nameKey } from '../../core/index/named-index';
import { Fallbacks } from '../../core/lists/fallbacks';
import { Upstream } from '../../core/upstream/upstream';

export interface ProductKeys {
  ids?: string[];
  barcodes?: string[];
  /** Whole names, compared as `foldForMatching` gives them. */
  names?: string[];
}

export type Identified = Pick<Product, 'id' | 'name' | 'barcode'>;

const SHORTEST_BARCODE_START = 4;
const KEYS = {
  ids: { column: 'id', stored: (id: string) => id },
  barcodes: { column: 'barcode', stored: readBarcode },
  names: { column: 'nameKey', stored: nameKey },
};
const HAS_KEY = `id IN (${Object.values(KEYS)
  .map(({ column }, index) => `SELECT id FROM "IndexedProduct" WHERE "${column}" = ANY($${index + 1})`)
  .join(' UNION ')})`;

function valuesOf(keys: ProductKeys): string[][] {
  return Object.entries(KEYS).map(([kind, { stored }]) => keys[kind as keyof ProductKeys]?.map(stored) ?? []);
}

/** Our copy of the catalogue, since upstream cannot find a barcode or many products at once. Edits never rely on it. */
@Injectable()
export class ProductIndex extends NamedIndex<Product> {
  constructor(db: Database, config: Config, upstream: Upstream, fallbacks: Fallbacks) {
    super(db, config, {
      table: 'IndexedProduct',
      pages: (trace) => upstream.pages(productCalls.list, {}, trace),
      columns: { barcode: (product) => product.barcode && readBarcode(product.barcode) },
      kept: (product) => product,
      refreshMinutes: 15,
    });
    fallbacks.define(products.list, (query) => this.page(query));
  }

  /** Every product that has any of these keys. Finding none means little until `complete` has returned. */
  find(keys: ProductKeys): Promise<Product[]> {
    return this.where(`${HAS_KEY} ORDER BY id`, valuesOf(keys));
  }

  /** As `find` by one kind of key, but with no more of each than the many rows of a file need. */
  async identify(kind: keyof ProductKeys, keys: string[]): Promise<Identified[]> {
    const { column, stored } = KEYS[kind];
    const { rows } = await this.db.pool.query<Identified>(
      `SELECT id, record->>'name' AS name, barcode FROM "IndexedProduct" WHERE NOT gone AND "${column}" = ANY($1) ORDER BY id`,
      [keys.map(stored)],
    );
    return rows;
  }

  /** Barcodes that start with `q` come before names. */
  override async search(q: string, limit: number): Promise<Product[]> {
    const start = readBarcode(q);
    const [scanned, named] = await Promise.all([
      start.length >= SHORTEST_BARCODE_START && /^[\w-]+$/.test(start)
        ? this.where('barcode ^@ $1 ORDER BY barcode LIMIT $2', [start, limit])
        : [],
      super.search(q, limit),
    ]);
    return [...scanned, ...named.filter(({ id }) => !scanned.some((other) => other.id === id))].slice(
      0,
      limit,
    );
  }

  private async where(condition: string, values: unknown[]): Promise<Product[]> {
    const { rows } = await this.db.pool.query<{ record: Product }>(
      `SELECT record FROM "IndexedProduct" WHERE NOT gone AND ${condition}`,
      values,
    );
    return rows.map((row) => row.record);
  }
}
