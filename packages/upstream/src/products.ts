import type { Page, PageQuery, Product, ProductValues } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as wire from './core/wire';
import { attribute, optionalId, type ProductAttribute, toAttribute } from './product-parts';

export { type ProductAttribute, productAttributeCalls, productImageCalls } from './product-parts';

const service = 'product';
const base = '/product/api/v1';

export type ProductQuery = PageQuery & { categoryId?: string; subCategoryId?: string };

/** A product's attribute and images hang from its detail, which has an id of its own. */
export interface ProductIds {
  id: string;
  detailId: string;
}

type Basics = Omit<ProductValues, keyof ProductAttribute | 'imageUrl'>;

/** May be null but not missing: an edit sends it back, and would blank what the reply had left out. */
const keptText = z
  .union([z.string(), z.number(), z.null()])
  .transform((value) => (value === null || value === '' ? null : String(value)));
const listItem = attribute.extend({
  ProductId: wire.id,
  ProductName: wire.optionalText,
  ProductCategoryId: wire.optionalText,
  ProductCategoryName: wire.optionalText,
  ProductSubCategoryId: wire.optionalText,
  ProductSubCategoryName: wire.optionalText,
  ProductDescription: wire.optionalText,
  ProductSummary: wire.optionalText,
  Barcode: wire.optionalText,
  BrandId: wire.optionalText,
  BrandName: wire.optionalText,
  Images: z.array(z.object({ ImgUrl: wire.optionalText })).nullish(),
});

function toProduct(row: z.output<typeof listItem>): Product {
  return {
    id: row.ProductId,
    name: row.ProductName ?? '',
    categoryId: row.ProductCategoryId,
    category: row.ProductCategoryName,
    subCategoryId: row.ProductSubCategoryId,
    subCategory: row.ProductSubCategoryName,
    brandId: row.BrandId,
    brand: row.BrandName,
    barcode: row.Barcode,
    summary: row.ProductSummary,
    description: row.ProductDescription,
    imageUrl: row.Images?.[0]?.ImgUrl ?? null,
    ...toAttribute(row),
  };
}

const NOT_A_PAGE = 'Invalid data format: response.data.Data.Data is not an array or is empty';

/** An empty page is a search with no match. A page with no array at all is malformed. */
function productPage<Row extends z.ZodType>(
  row: Row,
): z.ZodType<Page<z.output<Row>>, wire.WirePage<z.input<Row>>> {
  return z
    .object({ Data: z.array(row, NOT_A_PAGE).nullable(), Total: z.int().min(0) }, NOT_A_PAGE)
    .transform((page) => ({ items: page.Data ?? [], total: page.Total }));
}

const optionalQuery = z.string().optional();
const byProduct = {
  request: z.strictObject({ productId: z.string() }),
  toWire: (productId: string) => ({ productId }),
};

const basics = z.strictObject({
  ProductCategoryId: wire.anyId.nullable(),
  ProductSubCategoryId: wire.anyId.nullable(),
  ProductName: z.string(),
  ProductDescription: z.string(),
  ProductSummary: z.string(),
  Barcode: z.string(),
  BrandId: wire.anyId.nullable(),
});

function basicsToWire(product: Basics): z.input<typeof basics> {
  return {
    ProductCategoryId: optionalId(product.categoryId),
    ProductSubCategoryId: optionalId(product.subCategoryId),
    ProductName: product.name,
    ProductDescription: product.description ?? '',
    ProductSummary: product.summary ?? '',
    Barcode: product.barcode ?? '',
    BrandId: optionalId(product.brandId),
  };
}

const productPath = `${base}/Product/SystemProduct`;

export const productCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/Product/GetAllProducts`,
    request: z.strictObject({
      ...wire.paging,
      ProductName: optionalQuery,
      ProductCategoryId: optionalQuery,
      ProductSubCategoryId: optionalQuery,
    }),
    toWire: ({ page, pageSize, q, categoryId, subCategoryId }: ProductQuery) => ({
      page,
      pageSize,
      ProductName: q || undefined,
      ProductCategoryId: categoryId,
      ProductSubCategoryId: subCategoryId,
    }),
    reply: productPage(listItem.transform(toProduct)),
    assumes:
      'The filters are named as on a supplier’s stock list, and `ProductName` matches any part of a name.',
  }),
  get: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/Product/Product`,
    ...byProduct,
    reply: listItem
      .extend({
        ProductDetailId: wire.id,
        ProductName: keptText,
        ProductCategoryId: keptText,
        ProductSubCategoryId: keptText,
        ProductDescription: keptText,
        ProductSummary: keptText,
        Barcode: keptText,
        BrandId: keptText,
      })
      .transform((row): Product & ProductIds => ({ ...toProduct(row), detailId: row.ProductDetailId }))
      .nullable(),
    assumes: 'The reply is one row of the list, or null `Data` if there is no such product.',
  }),
  details: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/Product/GetSystemProductDetail`,
    request: z.strictObject({
      Page: wire.paging.page,
      PageSize: wire.paging.pageSize,
      Producttitle: optionalQuery,
      CategoryId: optionalQuery,
      SubCategoryId: optionalQuery,
    }),
    toWire: ({ page, pageSize, q, categoryId, subCategoryId }: ProductQuery) => ({
      Page: page,
      PageSize: pageSize,
      Producttitle: q,
      CategoryId: categoryId,
      SubCategoryId: subCategoryId,
    }),
    reply: productPage(
      z
        .object({
          ProductDetails: z.object({
            ProductId: wire.id,
            ProductName: wire.optionalText,
            BarCode: wire.optionalText,
            BrandId: wire.optionalText,
          }),
          ProductAttributes: z.array(z.unknown()).nullish(),
        })
        .transform(({ ProductDetails: details, ProductAttributes }) => ({
          id: details.ProductId,
          name: details.ProductName,
          barcode: details.BarCode,
          brandId: details.BrandId,
          hasAttribute: Boolean(ProductAttributes?.length),
        })),
    ),
    assumes:
      '`ProductDetails` is an object and `ProductAttributes` an array. A product with no attribute is listed.',
  }),
  create: upstreamCall({
    service,
    method: 'POST',
    path: productPath,
    request: basics.extend({ ProductOwner: z.literal('KK') }),
    toWire: (product: Basics) => ({ ...basicsToWire(product), ProductOwner: 'KK' as const }),
    reply: z
      .object({ ProductId: wire.id, ProductDetailId: wire.id })
      .transform((created): ProductIds => ({ id: created.ProductId, detailId: created.ProductDetailId })),
    assumes: 'The reply holds `ProductId` and `ProductDetailId`; without them, the product is read back.',
  }),
  update: upstreamCall({
    service,
    method: 'PUT',
    path: productPath,
    request: basics.extend({ ProductId: wire.anyId }),
    toWire: (product: Basics & { id: string }) => ({
      ProductId: wire.wireId(product.id),
      ...basicsToWire(product),
    }),
    reply: wire.ignored,
    assumes: '`Barcode` and `ProductSummary` are stored as sent.',
  }),
  delete: upstreamCall({ service, method: 'DELETE', path: productPath, ...byProduct, reply: wire.ignored }),
};
