import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { type Product, readBarcode } from '@talad/contract';
import { foldForMatching } from '@talad/thai';
import { productCalls } from '@talad/upstream';
import { Database } from '../../core/database/database';
import { IndexSync } from '../../core/index/index-sync';
import { Upstream } from '../../core/upstream/upstream';

export interface ProductKeys {
  ids?: string[];
  barcodes?: string[];
  /** Whole names, compared as `foldForMatching` gives them. */
  names?: string[];
}

const REFRESH_MS = 15 * 60_000;

/** Our copy of the catalogue, since upstream cannot find a barcode or many products at once. Edits never rely on it. */
@Injectable()
export class ProductIndex extends IndexSync<Product> implements OnModuleDestroy {
  private readonly stopping = new AbortController();

  constructor(db: Database, upstream: Upstream) {
    super(db, {
      table: 'IndexedProduct',
      pages: (trace) => upstream.pages(productCalls.list, {}, trace),
      columns: {
        nameKey: (product) => foldForMatching(product.name),
        barcode: (product) => product.barcode && readBarcode(product.barcode),
        product: (product) => product,
      },
    });
  }

  /** Every product that has any of these keys. Finding none means little until `complete` has returned. */
  async find({ ids = [], barcodes = [], names = [] }: ProductKeys): Promise<Product[]> {
    const having = (column: string, place: number): string =>
      `SELECT id FROM "IndexedProduct" WHERE "${column}" = ANY($${place})`;
    const { rows } = await this.db.pool.query<{ product: Product }>(
      `SELECT product FROM "IndexedProduct"
       WHERE NOT gone AND id IN (${having('id', 1)} UNION ${having('barcode', 2)} UNION ${having('nameKey', 3)}) ORDER BY id`,
      [ids, barcodes.map(readBarcode), names.map(foldForMatching)],
    );
    return rows.map((row) => row.product);
  }

  @Interval(30_000)
  async tick(): Promise<void> {
    const { signal } = this.stopping;
    await this.refresh(REFRESH_MS, signal).catch((error: unknown) => signal.aborted || Promise.reject(error));
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }
}
