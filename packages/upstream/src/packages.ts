import type { Package, PackageHolder, PageQuery } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as terms from './core/terms';
import * as wire from './core/wire';

const service = 'package';
const base = '/kkcenter/package/api/v1/KKPackage';

const item = z
  .object({
    PackageId: wire.id,
    PackageName: wire.name,
    PackageType: wire.optionalText,
    Description: wire.optionalText,
    Price: terms.baht,
    DurationDays: terms.count,
    ImageUrl: wire.optionalText,
  })
  .transform((row): Package => ({
    id: row.PackageId,
    name: row.PackageName,
    type: row.PackageType,
    description: row.Description,
    price: row.Price,
    days: row.DurationDays,
    imageUrl: row.ImageUrl,
  }));

const holder = z
  .object({
    SupplierPackageId: wire.id,
    SupplierId: wire.optionalText,
    SupplierName: wire.optionalText,
    StartDate: terms.day,
    EndDate: terms.day,
  })
  .transform((row): Omit<PackageHolder, 'state'> => ({
    id: row.SupplierPackageId,
    supplierId: row.SupplierId,
    supplierName: row.SupplierName,
    start: row.StartDate,
    end: row.EndDate,
  }));

export const packageCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path: `${base}/Packages`,
    request: z.strictObject({
      PackageName: z.string().optional(),
      PackageType: z.string().optional(),
      ...wire.paging,
    }),
    toWire: ({ q, type, page, pageSize }: PageQuery & { type?: string }) => ({
      PackageName: q || undefined,
      PackageType: type,
      page,
      pageSize,
    }),
    reply: wire.pageOf(item),
    assumes:
      'Rows have `PackageId`, `PackageName`, `PackageType`, `Description`, `Price`, `DurationDays` and `ImageUrl`.',
  }),
  create: upstreamCall({
    service,
    method: 'POST',
    path: `${base}/Package`,
    request: z.strictObject({
      PackageName: z.string(),
      PackageType: z.string().nullable(),
      Description: z.string().nullable(),
      Price: z.number(),
      DurationDays: z.int().nullable(),
      ImageUrl: z.string().nullable(),
    }),
    toWire: (fields: Omit<Package, 'id'>) => ({
      PackageName: fields.name,
      PackageType: fields.type,
      Description: fields.description,
      Price: Number(fields.price),
      DurationDays: fields.days,
      ImageUrl: fields.imageUrl,
    }),
    reply: z.object({ PackageId: wire.id }).transform((created) => created.PackageId),
    assumedCall: true,
    assumes: 'The body has the fields of a row, and the reply holds `PackageId`.',
  }),
  upload: upstreamCall({ service, path: `${base}/Upload`, ...wire.imageUpload('image', 'ImageUrl') }),
  holders: upstreamCall({
    service: 'supplier-inventory',
    method: 'GET',
    path: '/supplier-inventorys/api/v1/SupplierPackage/SupplierPackages',
    request: z.strictObject({ ...wire.paging, PackageId: z.string() }),
    toWire: ({ packageId, page, pageSize }: PageQuery & { packageId: string }) => ({
      page,
      pageSize,
      PackageId: packageId,
    }),
    reply: wire.pageOf(holder),
    assumes:
      'It needs no API key. Rows have `SupplierPackageId`, `SupplierId`, `SupplierName`, `StartDate` and `EndDate`.',
  }),
};
