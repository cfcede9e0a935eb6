import type { PageQuery, StockItem } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as wire from './core/wire';

const service = 'supplier-inventory';
const base = '/supplier-inventorys/api/v1';

/** With the second id, which only a write needs. */
export type StockRecord = StockItem & { stockItemId: string };

export interface Addition {
  productId: string;
  quantity: number;
  unitPrice: string;
}

const figure = z.union([
  z.number(),
  z
    .string()
    .regex(/^-?\d+(\.\d+)?$/)
    .transform(Number),
]);

const item = z
  .object({
    SupplierProductDetailId: wire.id,
    SupplierStockItemId: wire.id,
    ProductId: wire.optionalText,
    ProductName: wire.optionalText,
    ProductCategoryName: wire.optionalText,
    ProductSubCategoryName: wire.optionalText,
    ProductStatus: wire.optionalText,
    Quantity: figure,
    UnitPrice: figure,
    ImgUrl: wire.optionalText,
  })
  .transform((row): StockRecord => ({
    id: row.SupplierProductDetailId,
    stockItemId: row.SupplierStockItemId,
    productId: row.ProductId,
    name: row.ProductName ?? '',
    imageUrl: row.ImgUrl,
    category: row.ProductCategoryName,
    subCategory: row.ProductSubCategoryName,
    status: row.ProductStatus ?? '',
    quantity: row.Quantity,
    unitPrice: row.UnitPrice.toFixed(2),
  }));

const amounts = { Quantity: z.int(), UnitPrice: z.number() };

export const stockCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/SystemProduct/systemproducts`,
    request: z.strictObject({
      SupplierId: z.string(),
      page: wire.paging.page,
      itemsPerPage: wire.paging.pageSize,
      ProductName: z.string().optional(),
      ProductCategoryId: z.string().optional(),
      ProductSubCategoryId: z.string().optional(),
    }),
    toWire: (query: PageQuery & { supplierId: string; categoryId?: string; subCategoryId?: string }) => ({
      SupplierId: query.supplierId,
      page: query.page,
      itemsPerPage: query.pageSize,
      ProductName: query.q || undefined,
      ProductCategoryId: query.categoryId,
      ProductSubCategoryId: query.subCategoryId,
    }),
    reply: wire.pageOf(item),
    assumes:
      'The reply is paged, and a row holds `ProductId`; without it, each product is checked on its own.',
  }),
  update: upstreamCall({
    service,
    method: 'PUT',
    path: `${base}/SystemProduct/systemproduct`,
    request: z.strictObject({
      SupplierProductDetailId: wire.anyId,
      SupplierStockItemId: wire.anyId,
      ProductStatus: wire.anyId,
      ...amounts,
      UserId: wire.anyId,
    }),
    toWire: (row: Omit<StockRecord, 'status'> & { status: string | number; userId: string }) => ({
      SupplierProductDetailId: wire.wireId(row.id),
      SupplierStockItemId: wire.wireId(row.stockItemId),
      ProductStatus: row.status,
      Quantity: row.quantity,
      UnitPrice: Number(row.unitPrice),
      UserId: wire.wireId(row.userId),
    }),
    reply: wire.ignored,
  }),
  assign: upstreamCall({
    service,
    method: 'POST',
    path: `${base}/BackOfficeInventory/backofficesystemproduct`,
    request: z.strictObject({
      SupplierId: wire.anyId,
      UserId: wire.anyId,
      Products: z.array(z.strictObject({ ProductId: wire.anyId, ...amounts })).min(1),
    }),
    toWire: ({
      supplierId,
      userId,
      products,
    }: {
      supplierId: string;
      userId: string;
      products: Addition[];
    }) => ({
      SupplierId: wire.wireId(supplierId),
      UserId: wire.wireId(userId),
      Products: products.map(({ productId, quantity, unitPrice }) => ({
        ProductId: wire.wireId(productId),
        Quantity: quantity,
        UnitPrice: Number(unitPrice),
      })),
    }),
    reply: wire.ignored,
    assumes:
      '`Products` is a list of `ProductId`, `Quantity` and `UnitPrice`, and a success means that all were added.',
  }),
  check: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/BackOfficeInventory/backofficecheckproduct`,
    request: z.strictObject({ productId: z.string(), supplierId: z.string() }),
    toWire: ({ productId, supplierId }: { productId: string; supplierId: string }) => ({
      productId,
      supplierId,
    }),
    reply: z.boolean(),
    assumes: '`Data` is true if the supplier carries the product, and false if not.',
  }),
};
