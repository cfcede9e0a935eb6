import type { Feature } from '../core/feature';

const COLUMNS = '"ProductId", "ProductName", "ProductCategoryId", "ProductSubCategoryId"';

/** What the product list is filtered by, in rows so narrow that a search reads a third as many blocks. */
export const productNames: Feature = {
  name: 'product-names',
  schema: `
    CREATE TABLE sandbox.product_name AS SELECT ${COLUMNS} FROM sandbox.product ORDER BY 1;
    ALTER TABLE sandbox.product_name ADD PRIMARY KEY ("ProductId");
    CREATE FUNCTION sandbox.rename() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      DELETE FROM sandbox.product_name WHERE "ProductId" = OLD."ProductId";
      INSERT INTO sandbox.product_name SELECT ${COLUMNS} FROM sandbox.product WHERE "ProductId" = NEW."ProductId";
      RETURN NULL;
    END $$;
    CREATE TRIGGER rename AFTER INSERT OR DELETE OR UPDATE ON sandbox.product FOR EACH ROW EXECUTE FUNCTION sandbox.rename();
    ANALYZE sandbox.product_name`,

  async seed({ db, size }) {
    if (size === 'large')
      await db.query('CREATE INDEX ON sandbox.product_name USING gin ("ProductName" gin_trgm_ops)');
  },
};
