import type { BusinessDetail, LookupItem, PageQuery, Supplier } from '@talad/contract';
import * as z from 'zod';
import { contactAndAddress, particulars, toBusiness, toParticulars, userReply } from './businesses';
import { upstreamCall } from './core/call';
import * as wire from './core/wire';

const service = 'supplier';
const path = '/supplier/api/v1/BackOfficeSupplier/BackOfficeSuppliers';

const row = contactAndAddress.extend({
  SupplierId: wire.id,
  SupplierName: wire.name,
  CitizenId: wire.optionalText,
  TaxId: wire.optionalText,
  SupplierProfileImage: wire.optionalText,
});

function toSupplier(supplier: z.output<typeof row>): Supplier {
  return {
    ...toBusiness(supplier.SupplierId, supplier.SupplierName, supplier.SupplierProfileImage, supplier),
    citizenId: supplier.CitizenId,
    taxId: supplier.TaxId,
  };
}

const detail = row
  .extend(particulars.shape)
  .transform((supplier): BusinessDetail => ({ ...toSupplier(supplier), ...toParticulars(supplier) }));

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
  all: upstreamCall({
    service,
    method: 'GET',
    path: '/supplier/api/v1/BackOfficeSupplier/AllSuppliers',
    request: z.strictObject({}),
    toWire: (_: void) => ({}),
    reply: wire.listOf(
      z
        .object({ SupplierId: wire.id, SupplierName: wire.name })
        .transform((supplier) => ({ id: supplier.SupplierId, name: supplier.SupplierName })),
    ),
    assumes: 'The reply is an unpaged list that holds `SupplierId` and `SupplierName`.',
  }),
  users: upstreamCall({
    service: 'supplier-user',
    method: 'GET',
    path: '/supplier-user/api/v1/BackOfficeSupplierUser/BackOfficeSupplierUser',
    request: z.strictObject({ supplierId: z.string() }),
    toWire: (supplierId: string) => ({ supplierId }),
    ...userReply,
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
