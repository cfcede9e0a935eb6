import type { ProductValues } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as wire from './core/wire';

const service = 'product';
const base = '/product/api/v1';

export type ProductAttribute = Pick<ProductValues, 'unitId' | 'measure' | 'width' | 'length' | 'height'>;

const optionalNumber = z
  .union([z.number(), z.string().regex(/^(\d+(\.\d+)?)?$/)])
  .nullish()
  .transform((value) => (value === null || value === undefined || value === '' ? null : Number(value)));
export const optionalId = (id: string | null): string | number | null =>
  id === null ? null : wire.wireId(id);

export const attribute = z.object({
  UnitId: wire.optionalText,
  MeasurementValue: optionalNumber,
  SizeWidth: optionalNumber,
  SizeLong: optionalNumber,
  SizeHeight: optionalNumber,
});

export function toAttribute(row: z.output<typeof attribute>): ProductAttribute {
  return {
    unitId: row.UnitId,
    measure: row.MeasurementValue ?? 0,
    width: row.SizeWidth,
    length: row.SizeLong,
    height: row.SizeHeight,
  };
}

const byDetail = {
  request: z.strictObject({ productDetailId: z.string() }),
  toWire: (productDetailId: string) => ({ productDetailId }),
};

const attributeFields = z.strictObject({
  UnitId: wire.anyId.nullable(),
  MeasurementValue: z.number(),
  SizeWidth: z.number().nullable(),
  SizeLong: z.number().nullable(),
  SizeHeight: z.number().nullable(),
  IsUseStockOption: z.literal(true),
});

function attributeToWire(values: ProductAttribute): z.input<typeof attributeFields> {
  return {
    UnitId: optionalId(values.unitId),
    MeasurementValue: values.measure,
    SizeWidth: values.width,
    SizeLong: values.length,
    SizeHeight: values.height,
    IsUseStockOption: true,
  };
}

const attributePath = `${base}/ProductAttribute/systemproductattribute`;

export const productAttributeCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/ProductAttribute/productattribute`,
    ...byDetail,
    reply: wire.listOf(
      attribute
        .extend({ ProductAttributeId: wire.id })
        .transform((row) => ({ id: row.ProductAttributeId, ...toAttribute(row) })),
    ),
    assumes: 'The reply is an array, empty if there is none. It still answers once the product is deleted.',
  }),
  create: upstreamCall({
    service,
    method: 'POST',
    path: attributePath,
    request: attributeFields.extend({ ProductDetailId: wire.anyId }),
    toWire: (values: ProductAttribute & { detailId: string }) => ({
      ProductDetailId: wire.wireId(values.detailId),
      ...attributeToWire(values),
    }),
    reply: wire.ignored,
    assumes: 'A size that is not given is sent as null.',
  }),
  update: upstreamCall({
    service,
    method: 'PUT',
    path: attributePath,
    request: attributeFields.extend({ ProductAttributeId: wire.anyId }),
    toWire: (values: ProductAttribute & { id: string }) => ({
      ProductAttributeId: wire.wireId(values.id),
      ...attributeToWire(values),
    }),
    reply: wire.ignored,
  }),
  delete: upstreamCall({ service, method: 'DELETE', path: attributePath, ...byDetail, reply: wire.ignored }),
};

const image = z
  .object({ ProductImageId: wire.id, ImgUrl: wire.optionalText })
  .transform((row) => ({ id: row.ProductImageId, url: row.ImgUrl }));
const cover = z.strictObject({ ImgUrl: z.string(), IsCover: z.literal(true) });
const imagePath = `${base}/ProductImage/systemproductimage`;

export const productImageCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/ProductImage/productimages`,
    ...byDetail,
    reply: wire.listOf(image),
    assumes: 'The reply is an array, empty if there is none. It still answers once the product is deleted.',
  }),
  get: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/ProductImage/productimage`,
    request: z.strictObject({ productImageId: z.string() }),
    toWire: (productImageId: string) => ({ productImageId }),
    reply: image.nullable(),
  }),
  create: upstreamCall({
    service,
    method: 'POST',
    path: imagePath,
    request: cover.extend({ ProductDetailId: wire.anyId }),
    toWire: ({ detailId, url }: { detailId: string; url: string }) => ({
      ProductDetailId: wire.wireId(detailId),
      ImgUrl: url,
      IsCover: true as const,
    }),
    reply: wire.ignored,
  }),
  update: upstreamCall({
    service,
    method: 'PUT',
    path: imagePath,
    request: cover.extend({ ProductImageId: wire.anyId }),
    toWire: ({ id, url }: { id: string; url: string }) => ({
      ProductImageId: wire.wireId(id),
      ImgUrl: url,
      IsCover: true as const,
    }),
    reply: wire.ignored,
  }),
  delete: upstreamCall({ service, method: 'DELETE', path: imagePath, ...byDetail, reply: wire.ignored }),
};
