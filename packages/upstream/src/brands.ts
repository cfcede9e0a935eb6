import type { Brand, BrandFields, PageQuery } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as wire from './core/wire';

const service = 'product';
const base = '/product/api/v1';
const path = `${base}/Brand/SystemBrand`;

const brand = z
  .object({ BrandId: wire.id, Brandname: wire.name, BrandImgUrl: wire.optionalText })
  .transform((row): Brand => ({ id: row.BrandId, name: row.Brandname, imageUrl: row.BrandImgUrl }));

const fields = { BrandTitle: z.string(), BrandImgUrl: z.string().nullable() };

export const brandCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/Brand/GetAllBrands`,
    request: z.strictObject({ BrandName: z.string().optional(), ...wire.paging }),
    toWire: ({ q, page, pageSize }: PageQuery) => ({ BrandName: q || undefined, page, pageSize }),
    reply: wire.pageOf(brand),
    assumes: '`BrandName` matches any part of a name.',
  }),
  create: upstreamCall({
    service,
    method: 'POST',
    path,
    request: z.strictObject({ ...fields, IsActive: z.boolean() }),
    toWire: ({ name, imageUrl }: BrandFields) => ({
      BrandTitle: name,
      BrandImgUrl: imageUrl,
      IsActive: true,
    }),
    reply: z.object({ BrandId: wire.id }).transform((created) => created.BrandId),
    assumes: 'The reply holds `BrandId`; without it, the brand is read back. No image is sent as null.',
  }),
  update: upstreamCall({
    service,
    method: 'PUT',
    path,
    request: z.strictObject({ BrandId: wire.anyId, ...fields }),
    toWire: ({ id, name, imageUrl }: Brand) => ({
      BrandId: wire.wireId(id),
      BrandTitle: name,
      BrandImgUrl: imageUrl,
    }),
    reply: wire.ignored,
  }),
  delete: upstreamCall({
    service,
    method: 'DELETE',
    path,
    request: z.strictObject({ brandId: z.string() }),
    toWire: (brandId: string) => ({ brandId }),
    reply: wire.ignored,
  }),
  upload: upstreamCall({ service, path: `${base}/Upload`, ...wire.imageUpload('image', 'imageUrl') }),
};
