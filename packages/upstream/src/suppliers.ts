import type { LookupItem, PageQuery, Supplier, SupplierDetail } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as wire from './core/wire';

const service = 'supplier';
const path = '/supplier/api/v1/BackOfficeSupplier/BackOfficeSuppliers';

const row = z.object({
  SupplierId: wire.id,
  SupplierName: wire.name,
  CitizenId: wire.optionalText,
  TaxId: wire.optionalText,
  ContactName: wire.optionalText,
  SupplierProfileImage: wire.optionalText,
  Address: wire.optionalText,
  Address2: wire.optionalText,
  SubDistrictName: wire.optionalText,
  DistrictName: wire.optionalText,
  ProvinceName: wire.optionalText,
  RegionName: wire.optionalText,
  ZipCode: wire.optionalText,
});

function toSupplier(supplier: z.output<typeof row>): Supplier {
  return {
    id: supplier.SupplierId,
    name: supplier.SupplierName,
    imageUrl: supplier.SupplierProfileImage,
    contactName: supplier.ContactName,
    citizenId: supplier.CitizenId,
    taxId: supplier.TaxId,
    address: [supplier.Address, supplier.Address2].filter(Boolean).join(' ') || null,
    subDistrict: supplier.SubDistrictName,
    district: supplier.DistrictName,
    province: supplier.ProvinceName,
    region: supplier.RegionName,
    postcode: supplier.ZipCode,
  };
}

const detail = row
  .extend({ BusinessTypeCode: wire.optionalText, Email: wire.optionalText, Phoneno: wire.optionalText })
  .transform((supplier): SupplierDetail => ({
    ...toSupplier(supplier),
    businessTypeCode: supplier.BusinessTypeCode,
    email: supplier.Email,
    phone: supplier.Phoneno,
  }));

export const supplierCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path,
    request: z.strictObject({ SupplierName: z.string().optional(), ...wire.paging }),
    toWire: ({ q, page, pageSize }: PageQuery) => ({ SupplierName: q || undefined, page, pageSize }),
    reply: wire.pageOf(row.transform(toSupplier)),
    assumes:
      'The query is `SupplierName`, `page` and `pageSize`, as on the alcohol list. Ids come unencrypted.',
  }),
  detail: upstreamCall({
    service,
    method: 'GET',
    path,
    request: z.strictObject({ Encrypt: z.literal('false'), SupplierId: z.string() }),
    toWire: (id: string) => ({ Encrypt: 'false' as const, SupplierId: id }),
    reply: wire.pageOf(detail),
    assumes: 'The reply is paged like the list, and `Encrypt=false` gives every field unencrypted.',
  }),
  businessTypes: upstreamCall({
    service,
    method: 'GET',
    path: '/supplier/api/v1/MasterData/BusinessType',
    request: z.strictObject({ languageCode: z.literal('TH') }),
    toWire: (_: void) => ({ languageCode: 'TH' as const }),
    reply: wire.listOf(
      z
        .object({ BusinessTypeId: wire.id, BusinessType: wire.name })
        .transform((type): LookupItem => ({ id: type.BusinessTypeId, name: type.BusinessType })),
    ),
    assumes: 'A supplier’s `BusinessTypeCode` is one of these `BusinessTypeId`s.',
  }),
};
