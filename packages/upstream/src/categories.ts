import type { Category, SubCategory } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as wire from './core/wire';

const service = 'product';
const base = '/product/api/v1';
const categoryPath = `${base}/ProductCategory/ProductCategory`;
const subCategoryPath = `${base}/ProductSubCategory/NewProductSubCategory`;

const nullable = z.string().nullable();
const active = z.boolean().nullable().transform(Boolean);
const title = z.string({ error: 'Tiltle property not found' });
const byCategory = {
  request: z.strictObject({ productCategoryId: z.string() }),
  toWire: (productCategoryId: string) => ({ productCategoryId }),
};
const bySubCategory = {
  request: z.strictObject({ productSubCategoryId: z.string() }),
  toWire: (productSubCategoryId: string) => ({ productSubCategoryId }),
};
const TOGGLES = 'It flips `IsActive`.';

const categoryFields = z.strictObject({
  Tiltle: z.string(),
  CategoryCode: nullable,
  IsActive: z.boolean(),
  ImageBanner: nullable,
  ImageIcon: nullable,
});

function categoryToWire(category: Omit<Category, 'id'>): z.input<typeof categoryFields> {
  return {
    Tiltle: category.name,
    CategoryCode: category.code || null,
    IsActive: category.active,
    ImageBanner: category.bannerUrl,
    ImageIcon: category.iconUrl,
  };
}

export const categoryCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path: `${categoryPath}All`,
    request: z.strictObject({}),
    toWire: (_: void) => ({}),
    reply: wire.listOf(
      z
        .object({
          ProductCategoryId: wire.id,
          Tiltle: wire.name,
          CategoryCode: wire.optionalText,
          IsActive: active,
          ImageBanner: wire.optionalText,
          ImageIcon: wire.optionalText,
        })
        .transform((row): Category => ({
          id: row.ProductCategoryId,
          name: row.Tiltle,
          code: row.CategoryCode,
          active: row.IsActive,
          bannerUrl: row.ImageBanner,
          iconUrl: row.ImageIcon,
        })),
    ),
    assumes: 'Inactive categories are listed too.',
  }),
  title: upstreamCall({
    service,
    method: 'GET',
    path: categoryPath,
    ...byCategory,
    reply: z.object({ Tiltle: title }, { error: 'Tiltle property not found' }).transform((row) => row.Tiltle),
  }),
  create: upstreamCall({
    service,
    method: 'POST',
    path: categoryPath,
    request: categoryFields,
    toWire: (category: Omit<Category, 'id'>) => categoryToWire({ ...category, active: true }),
    reply: z.object({ ProductCategoryId: wire.id }).transform((created) => created.ProductCategoryId),
    assumes: 'The reply holds `ProductCategoryId`; without it, the category is read back.',
  }),
  update: upstreamCall({
    service,
    method: 'PUT',
    path: categoryPath,
    request: categoryFields.extend({ ProductCategoryId: wire.anyId }),
    toWire: (category: Category) => ({
      ProductCategoryId: wire.wireId(category.id),
      ...categoryToWire(category),
    }),
    reply: wire.ignored,
  }),
  toggle: upstreamCall({
    service,
    method: 'PATCH',
    path: categoryPath,
    ...byCategory,
    reply: wire.ignored,
    assumes: TOGGLES,
  }),
};

const subCategoryFields = z.strictObject({
  Tiltle: z.string(),
  SubCategoryCode: nullable,
  IsActive: z.boolean(),
  ImgUrl: nullable,
  ProductCategoryId: wire.anyId,
});

function subCategoryToWire(subCategory: Omit<SubCategory, 'id'>): z.input<typeof subCategoryFields> {
  return {
    Tiltle: subCategory.name,
    SubCategoryCode: subCategory.code || null,
    IsActive: subCategory.active,
    ImgUrl: subCategory.imageUrl,
    ProductCategoryId: wire.wireId(subCategory.categoryId),
  };
}

export const subCategoryCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/ProductSubCategory/ProductSubCategoryAll`,
    request: z.strictObject({ productCategoryId: z.string().optional() }),
    toWire: ({ categoryId }: { categoryId?: string }) => ({ productCategoryId: categoryId }),
    reply: wire.listOf(
      z
        .object({
          ProductSubCategoryId: wire.id,
          ProductSubCategoryName: wire.name,
          SubCategoryCode: wire.optionalText,
          ProductCategoryId: wire.id,
          ProductCategoryName: wire.optionalText,
          ImgUrl: wire.optionalText,
          IsActive: active,
        })
        .transform((row): SubCategory & { category: string | null } => ({
          id: row.ProductSubCategoryId,
          name: row.ProductSubCategoryName,
          code: row.SubCategoryCode,
          active: row.IsActive,
          imageUrl: row.ImgUrl,
          categoryId: row.ProductCategoryId,
          category: row.ProductCategoryName,
        })),
    ),
    assumes: 'Rows carry `ProductCategoryId`, and inactive ones are listed too.',
  }),
  idsIn: upstreamCall({
    service,
    method: 'GET',
    path: `${subCategoryPath}s`,
    ...byCategory,
    reply: wire.listOf(
      z.object({ ProductSubCategoryId: wire.id }).transform((row) => row.ProductSubCategoryId),
    ),
  }),
  title: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/ProductCategory/ProductSubCategory`,
    ...bySubCategory,
    reply: z
      .array(z.object({ Tiltle: title }))
      .min(1, 'Tiltle property not found')
      .transform((rows) => rows[0]?.Tiltle as string),
  }),
  create: upstreamCall({
    service,
    method: 'POST',
    path: subCategoryPath,
    request: subCategoryFields,
    toWire: (subCategory: Omit<SubCategory, 'id'>) => subCategoryToWire({ ...subCategory, active: true }),
    reply: z.object({ ProductSubCategoryId: wire.id }).transform((created) => created.ProductSubCategoryId),
    assumes: 'The reply holds `ProductSubCategoryId`; without it, the sub-category is read back.',
  }),
  update: upstreamCall({
    service,
    method: 'PUT',
    path: subCategoryPath,
    request: subCategoryFields.extend({ ProductSubCategoryId: wire.anyId }),
    toWire: (subCategory: SubCategory) => ({
      ProductSubCategoryId: wire.wireId(subCategory.id),
      ...subCategoryToWire(subCategory),
    }),
    reply: wire.ignored,
  }),
  toggle: upstreamCall({
    service,
    method: 'PATCH',
    path: subCategoryPath,
    ...bySubCategory,
    reply: wire.ignored,
    assumes: TOGGLES,
  }),
};
