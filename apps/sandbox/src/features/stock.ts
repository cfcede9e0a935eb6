import { stockCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { Refusal } from '../core/refusal';
import { skipped } from '../core/table';

export const stock: Feature = {
  name: 'stock',
  // Nothing stops a supplier from being given a product twice.
  schema: `
    CREATE TABLE sandbox.stock ("SupplierProductDetailId" serial PRIMARY KEY,
      "SupplierStockItemId" int GENERATED ALWAYS AS ("SupplierProductDetailId" + 70000000) STORED,
      "SupplierId" int NOT NULL REFERENCES sandbox.supplier, "ProductId" int NOT NULL REFERENCES sandbox.product,
      "ProductStatus" text NOT NULL DEFAULT 'ACTIVE' CHECK ("ProductStatus" IN ('ACTIVE', 'INACTIVE')),
      "Quantity" int NOT NULL CHECK ("Quantity" >= 0), "UnitPrice" numeric(12, 2) NOT NULL CHECK ("UnitPrice" >= 0), "UserId" text);
    CREATE INDEX ON sandbox.stock ("SupplierId", "SupplierProductDetailId");
    CREATE INDEX ON sandbox.stock ("ProductId", "SupplierId");
    CREATE VIEW sandbox.stock_row AS
      SELECT "SupplierProductDetailId", "SupplierStockItemId", "SupplierId", "ProductId", "ProductName", "ProductCategoryId",
        "ProductCategoryName", "ProductSubCategoryId", "ProductSubCategoryName", "ProductStatus", "Quantity", "UnitPrice"::float8, "ImgUrl"
      FROM sandbox.stock LEFT JOIN sandbox.product_row USING ("ProductId");
    -- A function keeps its plans, and planning the view's joins costs several times as much as running them.
    CREATE FUNCTION sandbox.stock_page(supplier int, part text, category int, shelf int, skip int, take int, OUT "Total" int, OUT "Data" json)
    LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
    DECLARE ids int[] := ARRAY(
      SELECT "SupplierProductDetailId" FROM sandbox.stock WHERE "SupplierId" = supplier AND (num_nonnulls(part, category, shelf) = 0 OR (
        SELECT (category IS NULL OR "ProductCategoryId" = category) AND (shelf IS NULL OR "ProductSubCategoryId" = shelf)
          AND (part IS NULL OR strpos(lower("ProductName"), lower(part)) > 0)
        FROM sandbox.product WHERE "ProductId" = stock."ProductId")) ORDER BY 1);
    BEGIN
      "Total" := cardinality(ids);
      SELECT coalesce(json_agg(item ORDER BY "SupplierProductDetailId"), '[]') INTO "Data"
      FROM sandbox.stock_row item WHERE "SupplierProductDetailId" = ANY(ids[skip + 1 : skip + take]);
    END $$`,

  // Every tenth supplier is new, and carries nothing yet.
  async seed({ db }) {
    await db.query(`
      INSERT INTO sandbox.stock ("SupplierId", "ProductId", "ProductStatus", "Quantity", "UnitPrice")
      SELECT id, product, CASE WHEN (id + n) % 9 = 0 THEN 'INACTIVE' ELSE 'ACTIVE' END, (id * 31 + n * 97) % 500, 12 + product * 37 % 480 + id % 4 * 0.25
      FROM (SELECT "SupplierId" AS id FROM sandbox.supplier) suppliers, generate_series(1, CASE WHEN id < 4 THEN 120 ELSE 10 + id % 15 END) n,
        LATERAL (SELECT 1 + (id * 53 + n * 3) % (SELECT count(*) FROM sandbox.product) AS product) picked
      WHERE id % 10 <> 0 ORDER BY id, n;
      ANALYZE sandbox.stock`);
  },

  serve(api) {
    const { db } = api;
    api.serve(stockCalls.list, async ({ page, itemsPerPage: pageSize, ...filters }) => {
      const { rows } = await db.query('SELECT * FROM sandbox.stock_page($1, $2, $3, $4, $5, $6)', [
        filters.SupplierId,
        filters.ProductName || null,
        filters.ProductCategoryId || null,
        filters.ProductSubCategoryId || null,
        skipped({ page, pageSize }),
        pageSize,
      ]);
      return { Page: page, PageSize: pageSize, ...rows[0] };
    });
    api.serve(stockCalls.update, async (row) => {
      const { rowCount } = await db.query(
        `UPDATE sandbox.stock SET "ProductStatus" = $3, "Quantity" = $4, "UnitPrice" = $5, "UserId" = $6
         WHERE "SupplierProductDetailId" = $1 AND "SupplierStockItemId" = $2`,
        [
          row.SupplierProductDetailId,
          row.SupplierStockItemId,
          row.ProductStatus,
          row.Quantity,
          row.UnitPrice,
          row.UserId,
        ],
      );
      if (!rowCount) throw new Refusal('Data not found', '404');
    });
    api.serve(stockCalls.assign, async ({ SupplierId, UserId, Products }) => {
      await db.query(
        `INSERT INTO sandbox.stock ("SupplierId", "UserId", "ProductId", "Quantity", "UnitPrice")
         SELECT $1, $2, * FROM json_to_recordset($3) AS added ("ProductId" int, "Quantity" int, "UnitPrice" numeric)`,
        [SupplierId, UserId, JSON.stringify(Products)],
      );
    });
    api.serve(stockCalls.check, async ({ productId, supplierId }) => {
      const { rowCount } = await db.query(
        'SELECT FROM sandbox.stock WHERE "ProductId" = $1 AND "SupplierId" = $2',
        [productId, supplierId],
      );
      return Boolean(rowCount);
    });
  },
};
