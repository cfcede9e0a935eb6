import { productCalls } from '@talad/upstream';
import pg from 'pg';
import { OWN_ORIGIN, Written } from '../core/api';
import { bytesOf } from '../core/bytes';
import type { Feature } from '../core/feature';
import { conditions, skipped } from '../core/table';

const RELIST_LOCK = 72_707_371;
const ITEMS = `SELECT "ProductId", (coalesce(attribute::jsonb, '{}') || to_jsonb(product_item) - 'attribute')::text AS item
  FROM sandbox.product_item`;

/** By table, the column that it shares with the products that show it. */
const sources = {
  product: 'ProductId',
  product_attribute: 'ProductDetailId',
  product_image: 'ProductDetailId',
  brand: 'BrandId',
  category: 'ProductCategoryId',
  sub_category: 'ProductSubCategoryId',
};

// Writers take turns, so that each sees what the one before it changed.
const schema = `
  CREATE TABLE sandbox.product_listing AS ${ITEMS} ORDER BY 1;
  ALTER TABLE sandbox.product_listing ADD PRIMARY KEY ("ProductId");
  CREATE TABLE sandbox.product_count AS SELECT count(*)::int AS total FROM sandbox.product;
  ANALYZE sandbox.product_listing, sandbox.product_count;
  CREATE FUNCTION sandbox.relist() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    PERFORM pg_advisory_xact_lock(${RELIST_LOCK});
    IF TG_TABLE_NAME = 'product' AND TG_OP <> 'UPDATE' THEN
      UPDATE sandbox.product_count SET total = total + CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
      DELETE FROM sandbox.product_listing WHERE "ProductId" = OLD."ProductId";
    END IF;
    EXECUTE format($items$INSERT INTO sandbox.product_listing ${ITEMS} WHERE %1$I IN (($1).%1$I, ($2).%1$I)
      ON CONFLICT ("ProductId") DO UPDATE SET item = excluded.item$items$, TG_ARGV[0]) USING OLD, NEW;
    RETURN NULL;
  END $$;
  CREATE INDEX ON sandbox.product ("BrandId");
  ${Object.entries(sources)
    .map(
      ([
        table,
        column,
      ]) => `CREATE TRIGGER relist AFTER ${table.startsWith('product') ? 'INSERT OR DELETE OR' : ''} UPDATE
        ON sandbox.${table} FOR EACH ROW EXECUTE FUNCTION sandbox.relist('${column}')`,
    )
    .join(';')}`;

/** A query for one row with the total, and a test that the page's products are the first to pass. */
type Search = [found: string, which: string];

/** A page in the second half is found from the far end. */
function ofAll(skip: number): Search {
  const nth = (order: string, offset: string | number): string =>
    `(SELECT "ProductId" FROM sandbox.product_listing ORDER BY 1 ${order} OFFSET ${offset} LIMIT 1)`;
  const first = `CASE WHEN ${skip} < total / 2 THEN ${nth('DESC', skip)} WHEN ${skip} < total THEN ${nth('ASC', `total - ${skip} - 1`)} END`;
  return ['TABLE sandbox.product_count', `"ProductId" <= (SELECT ${first} FROM found)`];
}

function ofMatches(table: string, where: string, skip: number, most: number): Search {
  const found = `SELECT cardinality(ids) AS total, ids[${skip + 1}:${skip + most}]
    FROM (SELECT ARRAY(SELECT "ProductId" FROM sandbox.${table} ${where} ORDER BY 1 DESC) AS ids OFFSET 0) matches`;
  return [found, '"ProductId" = ANY((SELECT ids FROM found)::int[])'];
}

const COMMA = Buffer.from(',');

/**
 * The product list, from a copy of each row's JSON that triggers keep exact. Building the rows on every read
 * would make the benchmark of a large list a measure of the sandbox.
 */
export const productListing: Feature = {
  name: 'product-listing',
  schema,

  serve(api) {
    api.serve(
      productCalls.list,
      async ({ ProductName, ProductCategoryId, ProductSubCategoryId, ...paging }) => {
        const { where } = conditions<Record<string, unknown>>(
          { contains: { ProductName }, equal: { ProductCategoryId, ProductSubCategoryId } },
          pg.escapeLiteral,
        );
        const { page, pageSize } = paging;
        const [found, which] = where
          ? ofMatches(ProductName ? 'product_name' : 'product', where, skipped(paging), pageSize)
          : ofAll(skipped(paging));
        const [total, ...items] = await bytesOf(
          api.db,
          `WITH found AS (${found}) SELECT total::text FROM found UNION ALL
           (SELECT replace(item, '${OWN_ORIGIN}', ${pg.escapeLiteral(api.origin)}) FROM sandbox.product_listing
            WHERE ${which} ORDER BY "ProductId" DESC LIMIT ${pageSize})`,
        );
        return new Written([
          Buffer.from(`{"Page":${page},"PageSize":${pageSize},"Total":${total?.toString()},"Data":[`),
          ...items.flatMap((item) => [COMMA, item]).slice(1),
          Buffer.from(']}'),
        ]);
      },
    );
  },
};
