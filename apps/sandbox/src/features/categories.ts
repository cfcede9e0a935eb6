import { categoryCalls, subCategoryCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { Refusal } from '../core/refusal';
import { type Queryable, Table } from '../core/table';
import { madeUpImage } from './images';
import { departments, shelves } from './shelves';

type Category = {
  ProductCategoryId: number;
  Tiltle: string;
  CategoryCode: string | null;
  IsActive: boolean;
  ImageBanner: string | null;
  ImageIcon: string | null;
};
type SubCategory = {
  ProductSubCategoryId: number;
  Tiltle: string;
  SubCategoryCode: string | null;
  IsActive: boolean;
  ImgUrl: string | null;
  ProductCategoryId: number | string;
};

const categoryTable = new Table<Category>('category', 'ProductCategoryId');
const subCategoryTable = new Table<SubCategory>('sub_category', 'ProductSubCategoryId');
const subCategoryRows = new Table<Omit<SubCategory, 'Tiltle'> & { ProductSubCategoryName: string }>(
  'sub_category',
  'ProductSubCategoryId',
  { view: 'sub_category_row' },
);

async function toggle(db: Queryable, table: string, key: string, id: string): Promise<void> {
  const { rowCount } = await db.query(
    `UPDATE sandbox.${table} SET "IsActive" = NOT "IsActive" WHERE "${key}" = $1`,
    [id],
  );
  if (rowCount === 0) throw new Refusal('Data not found', '404');
}

export const categories: Feature = {
  name: 'categories',
  schema: `
    CREATE TABLE sandbox.category ("ProductCategoryId" serial PRIMARY KEY, "Tiltle" text NOT NULL CHECK ("Tiltle" <> ''),
      "CategoryCode" text CHECK ("CategoryCode" <> ''), "IsActive" boolean NOT NULL, "ImageBanner" text, "ImageIcon" text);
    CREATE TABLE sandbox.sub_category ("ProductSubCategoryId" serial PRIMARY KEY, "Tiltle" text NOT NULL CHECK ("Tiltle" <> ''),
      "SubCategoryCode" text CHECK ("SubCategoryCode" <> ''), "IsActive" boolean NOT NULL, "ImgUrl" text,
      "ProductCategoryId" int NOT NULL REFERENCES sandbox.category);
    CREATE VIEW sandbox.sub_category_row AS
      SELECT "ProductSubCategoryId", sub."Tiltle" AS "ProductSubCategoryName", "SubCategoryCode", sub."IsActive", "ImgUrl",
        "ProductCategoryId", category."Tiltle" AS "ProductCategoryName"
      FROM sandbox.sub_category sub JOIN sandbox.category USING ("ProductCategoryId")`,

  async seed({ db }) {
    await categoryTable.insertAll(
      db,
      departments.map(([Tiltle, CategoryCode], index) => ({
        Tiltle,
        CategoryCode,
        IsActive: true,
        ImageBanner: madeUpImage(`banner-${index}`),
        ImageIcon: madeUpImage(`category-${index}`),
      })),
    );
    await subCategoryTable.insertAll(
      db,
      shelves.map(({ name, categoryId }, index) => ({
        Tiltle: name,
        SubCategoryCode: `S${101 + index}`,
        IsActive: true,
        ImgUrl: madeUpImage(`sub-category-${index}`),
        ProductCategoryId: categoryId,
      })),
    );
  },

  serve(api) {
    const { db } = api;
    api.serve(categoryCalls.list, () => categoryTable.all(db));
    api.serve(categoryCalls.title, async ({ productCategoryId }) => {
      const [category] = await categoryTable.all(db, { equal: { ProductCategoryId: productCategoryId } });
      if (!category) throw new Refusal('Data not found', '404');
      return category;
    });
    api.serve(categoryCalls.create, (category) => categoryTable.insert(db, category));
    api.serve(categoryCalls.update, ({ ProductCategoryId, ...category }) =>
      categoryTable.update(db, ProductCategoryId, category),
    );
    api.serve(categoryCalls.toggle, (query) =>
      toggle(db, 'category', 'ProductCategoryId', query.productCategoryId),
    );

    api.serve(subCategoryCalls.list, (query) =>
      subCategoryRows.all(db, { equal: { ProductCategoryId: query.productCategoryId } }),
    );
    api.serve(subCategoryCalls.idsIn, (query) =>
      subCategoryTable.all(db, { equal: { ProductCategoryId: query.productCategoryId } }),
    );
    api.serve(subCategoryCalls.title, (query) =>
      subCategoryTable.all(db, { equal: { ProductSubCategoryId: query.productSubCategoryId } }),
    );
    api.serve(subCategoryCalls.create, (subCategory) => subCategoryTable.insert(db, subCategory));
    api.serve(subCategoryCalls.update, ({ ProductSubCategoryId, ...subCategory }) =>
      subCategoryTable.update(db, ProductSubCategoryId, subCategory),
    );
    api.serve(subCategoryCalls.toggle, (query) =>
      toggle(db, 'sub_category', 'ProductSubCategoryId', query.productSubCategoryId),
    );
  },
};
