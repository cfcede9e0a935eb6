import { productAttributeCalls, productCalls, productImageCalls } from '@talad/upstream';
import type { Feature, Seeding } from '../core/feature';
import { Refusal } from '../core/refusal';
import { type Queryable, Table } from '../core/table';
import { madeUpImage } from './images';
import { shelves, unitNames } from './shelves';

type Id = number | string;
type Attribute = { ProductAttributeId: Id; ProductDetailId: Id; UnitId: Id | null };
type Image = { ProductImageId: Id; ProductDetailId: Id; ImgUrl: string };
type Product = {
  ProductId: Id;
  ProductDetailId: Id;
  ProductName: string;
  ProductCategoryId: Id | null;
  ProductSubCategoryId: Id | null;
  ProductDescription: string;
  ProductSummary: string;
  Barcode: string;
  BrandId: Id | null;
};

const newestFirst = { order: '"ProductId" DESC' };
export const productTable = new Table<Product & { Images: Image[] }>('product', 'ProductId', {
  view: 'product_item',
  ...newestFirst,
});
const attributes = new Table<Attribute>('product_attribute', 'ProductAttributeId');
const images = new Table<Image>('product_image', 'ProductImageId');

const VARIANTS = ['', ' สูตรดั้งเดิม', ' สูตรใหม่', ' แพ็กประหยัด', ' พรีเมียม'];

/** Product n is of kind n, counted round, and every twenty kinds in a row cover all the shelves. */
async function seed({ db, size, random }: Seeding): Promise<void> {
  const kinds = Array.from({ length: 2000 }, (_, kind) => {
    const shelf = shelves[kind % shelves.length] as (typeof shelves)[number];
    const amount = random.pick(shelf.sizes);
    return {
      kind,
      goods: random.pick(shelf.goods) + random.pick(VARIANTS),
      size: `${amount} ${shelf.measure}`,
      amount,
      category: shelf.categoryId,
      shelf: (kind % shelves.length) + 1,
      unit: unitNames.indexOf(shelf.unit) + 1,
    };
  });
  // Barcodes start with 2, the range that GS1 leaves to shops' own use, so that none is a real product's.
  await db.query(
    `CREATE TEMPORARY TABLE made_up ON COMMIT DROP AS
     SELECT n, kinds.*, "BrandId", "Brandname", (200000000000 + n * 7919::bigint)::text AS digits
     FROM generate_series(1, ${size === 'small' ? 400 : 100_000}) n
     JOIN json_to_recordset($1) AS kinds (kind int, goods text, size text, amount int, category int, shelf int, unit int)
       ON kind = (n - 1) % ${kinds.length}
     JOIN sandbox.brand ON "BrandId" = 1 + (n * 7 + n / ${kinds.length}) % (SELECT count(*) FROM sandbox.brand)`,
    [JSON.stringify(kinds)],
  );
  const weighted = Array.from(
    { length: 12 },
    (_, at) => `substr(digits, ${at + 1}, 1)::int * ${at % 2 ? 3 : 1}`,
  );
  await db.query(`
    INSERT INTO sandbox.product ("ProductName", "ProductCategoryId", "ProductSubCategoryId", "ProductDescription",
      "ProductSummary", "Barcode", "BrandId", "ProductOwner")
    SELECT concat_ws(' ', goods, "Brandname", size), category, shelf, 'สินค้าตัวอย่างที่สมมติขึ้น เก็บในที่แห้งและพ้นแสงแดด',
      concat(goods, ' ขนาด ', size), digits || (10 - (${weighted.join(' + ')}) % 10) % 10, "BrandId", 'KK'
    FROM made_up ORDER BY n;
    INSERT INTO sandbox.product_attribute ("ProductDetailId", "UnitId", "MeasurementValue", "SizeWidth", "SizeLong", "SizeHeight", "IsUseStockOption")
    SELECT n + ${DETAIL_OFFSET}, unit, amount, 5 + n % 9, 5 + n % 13, 8 + n % 17, true FROM made_up;
    INSERT INTO sandbox.product_image ("ProductDetailId", "ImgUrl", "IsCover")
    SELECT n + ${DETAIL_OFFSET}, format('${madeUpImage('product-%s')}', kind), true FROM made_up WHERE n % 23 <> 0;
    ANALYZE sandbox.product, sandbox.product_attribute, sandbox.product_image`);
  if (size === 'large') {
    await db.query(`CREATE EXTENSION IF NOT EXISTS pg_trgm;
      CREATE INDEX ON sandbox.product USING gin ("ProductName" gin_trgm_ops)`);
  }
}

/** Keeps the two ids apart, so that a client which mixes them up fails. */
const DETAIL_OFFSET = 5_000_000;

async function requireDetail(db: Queryable, detailId: Id): Promise<void> {
  const { rowCount } = await db.query('SELECT FROM sandbox.product WHERE "ProductDetailId" = $1', [detailId]);
  if (!rowCount) throw new Refusal('Product detail not found', '404');
}

async function deleteParts(db: Queryable, table: string, detailId: string): Promise<void> {
  const { rowCount } = await db.query(`DELETE FROM sandbox.${table} WHERE "ProductDetailId" = $1`, [
    detailId,
  ]);
  if (!rowCount) throw new Refusal('Data not found', '404');
}

const OF_PRODUCT = 'part WHERE part."ProductDetailId" = product."ProductDetailId"';

// No foreign key ties a part to its product, since the product is deleted first. Every join is a left join
// on a key, which Postgres skips when it only counts.
const schema = `
  CREATE TABLE sandbox.product ("ProductId" serial PRIMARY KEY,
    "ProductDetailId" int GENERATED ALWAYS AS ("ProductId" + ${DETAIL_OFFSET}) STORED UNIQUE,
    "ProductName" text NOT NULL CHECK ("ProductName" <> ''), "ProductCategoryId" int NOT NULL REFERENCES sandbox.category,
    "ProductSubCategoryId" int NOT NULL REFERENCES sandbox.sub_category, "ProductDescription" text NOT NULL,
    "ProductSummary" text NOT NULL, "Barcode" text NOT NULL, "BrandId" int REFERENCES sandbox.brand, "ProductOwner" text NOT NULL);
  CREATE INDEX ON sandbox.product ("ProductCategoryId", "ProductId");
  CREATE INDEX ON sandbox.product ("ProductSubCategoryId", "ProductId");
  CREATE TABLE sandbox.product_attribute ("ProductAttributeId" serial PRIMARY KEY, "ProductDetailId" int NOT NULL,
    "UnitId" int NOT NULL REFERENCES sandbox.unit, "MeasurementValue" float8 NOT NULL, "SizeWidth" float8, "SizeLong" float8,
    "SizeHeight" float8, "IsUseStockOption" boolean NOT NULL);
  CREATE INDEX ON sandbox.product_attribute ("ProductDetailId", "ProductAttributeId");
  CREATE TABLE sandbox.product_image ("ProductImageId" serial PRIMARY KEY, "ProductDetailId" int NOT NULL,
    "ImgUrl" text NOT NULL, "IsCover" boolean NOT NULL);
  CREATE INDEX ON sandbox.product_image ("ProductDetailId", "ProductImageId");
  CREATE VIEW sandbox.product_named AS
    SELECT product.*, category."Tiltle" AS "ProductCategoryName", sub."Tiltle" AS "ProductSubCategoryName", "Brandname" AS "BrandName"
    FROM sandbox.product LEFT JOIN sandbox.category USING ("ProductCategoryId")
      LEFT JOIN sandbox.sub_category sub USING ("ProductSubCategoryId") LEFT JOIN sandbox.brand USING ("BrandId");
  CREATE VIEW sandbox.product_row AS
    SELECT *, (SELECT "ImgUrl" FROM sandbox.product_image ${OF_PRODUCT} ORDER BY "ProductImageId" LIMIT 1) AS "ImgUrl"
    FROM sandbox.product_named product;
  CREATE VIEW sandbox.product_item AS
    SELECT *, (SELECT to_json(part) FROM sandbox.product_attribute ${OF_PRODUCT} ORDER BY "ProductAttributeId" LIMIT 1) AS attribute,
      (SELECT coalesce(json_agg(part ORDER BY "ProductImageId"), '[]') FROM sandbox.product_image ${OF_PRODUCT}) AS "Images"
    FROM sandbox.product_named product`;

type Item = Product & { Images: Image[]; attribute?: Attribute | null };

function asListItem({ attribute, ...product }: Item): Omit<Item, 'attribute'> {
  return { ...attribute, ...product };
}

export const products: Feature = {
  name: 'products',
  schema,
  seed,

  serve(api) {
    const { db } = api;
    api.serve(productCalls.get, async ({ productId }) => {
      // An id that is no number names no product.
      const [product] = /^\d{1,9}$/.test(productId)
        ? await productTable.all(db, { equal: { ProductId: productId } })
        : [];
      return product ? asListItem(product) : null;
    });
    api.serve(productCalls.details, async (query) => {
      const page = await productTable.page(
        db,
        { page: query.Page, pageSize: query.PageSize },
        {
          contains: { ProductName: query.Producttitle },
          equal: { ProductCategoryId: query.CategoryId, ProductSubCategoryId: query.SubCategoryId },
        },
      );
      const Data = page.Data.map(({ attribute, Images, Barcode, ...details }: Item) => ({
        ProductDetails: { ...details, BarCode: Barcode },
        ProductAttributes: attribute ? [attribute] : [],
        ProductImages: Images,
        StockItems: [],
      }));
      return { ...page, Data };
    });
    api.serve(productCalls.create, (product) => productTable.insert(db, product));
    api.serve(productCalls.update, ({ ProductId, ...product }) =>
      productTable.update(db, ProductId, product),
    );
    api.serve(productCalls.delete, ({ productId }) => productTable.delete(db, productId));

    api.serve(productAttributeCalls.list, (query) =>
      attributes.all(db, { equal: { ProductDetailId: query.productDetailId } }),
    );
    api.serve(productAttributeCalls.create, async (attribute) => {
      await requireDetail(db, attribute.ProductDetailId);
      return attributes.insert(db, attribute);
    });
    api.serve(productAttributeCalls.update, ({ ProductAttributeId, ...attribute }) =>
      attributes.update(db, ProductAttributeId, attribute),
    );
    api.serve(productAttributeCalls.delete, (query) =>
      deleteParts(db, 'product_attribute', query.productDetailId),
    );

    api.serve(productImageCalls.list, (query) =>
      images.all(db, { equal: { ProductDetailId: query.productDetailId } }),
    );
    api.serve(
      productImageCalls.get,
      async (query) => (await images.all(db, { equal: { ProductImageId: query.productImageId } }))[0] ?? null,
    );
    api.serve(productImageCalls.create, async (image) => {
      await requireDetail(db, image.ProductDetailId);
      return images.insert(db, image);
    });
    api.serve(productImageCalls.update, ({ ProductImageId, ...image }) =>
      images.update(db, ProductImageId, image),
    );
    api.serve(productImageCalls.delete, (query) => deleteParts(db, 'product_image', query.productDetailId));
  },
};
