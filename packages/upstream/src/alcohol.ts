import type { AlcoholRequest, Page, PageQuery } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall } from './core/call';
import { moment } from './core/figures';
import * as wire from './core/wire';

type Code = string | number;
type Query = PageQuery & { businessTypeCode?: string; status?: Code };
export type AlcoholPage = Page<Omit<AlcoholRequest, 'businessType'>>;

interface Decision {
  id: string;
  status: Code;
  remark: string;
  userId: string;
}

const row = z.object({
  BusinessTypeCode: wire.optionalText,
  ApprovedStatus: wire.optionalText,
  Remark: wire.optionalText,
  LicenseNo: wire.optionalText,
  DocumentUrl: wire.optionalText,
  CreatedDate: moment.nullable().catch(null),
});

function toRequest(id: string, name: string, request: z.output<typeof row>): AlcoholPage['items'][number] {
  return {
    id,
    name,
    businessTypeCode: request.BusinessTypeCode,
    status: request.ApprovedStatus ?? '',
    remark: request.Remark,
    licenceNumber: request.LicenseNo,
    documentUrl: request.DocumentUrl,
    requestedAt: request.CreatedDate,
  };
}

const filters = { BusinessTypeCode: z.string().optional(), Status: wire.anyId.optional(), ...wire.paging };
const toFilters = ({
  businessTypeCode,
  status,
  page,
  pageSize,
}: Query): z.input<z.ZodObject<typeof filters>> => ({
  BusinessTypeCode: businessTypeCode,
  Status: status,
  page,
  pageSize,
});
const decision = { ApprovedStatus: wire.anyId, Remark: z.string(), UserId: wire.anyId };
const toDecision = ({ status, remark, userId }: Decision): z.input<z.ZodObject<typeof decision>> => ({
  ApprovedStatus: status,
  Remark: remark,
  UserId: wire.wireId(userId),
});
const assumes =
  'A paged row holds the id, name, `BusinessTypeCode`, `ApprovedStatus` and `Remark`, and may hold `LicenseNo`, `DocumentUrl` and `CreatedDate`.';

const supplier = {
  service: 'supplier',
  path: '/supplier/api/v1/BackOfficeSupplier/BackOfficeSupplierSellAlcohol',
} as const;
const grocery = {
  service: 'grocery',
  path: '/grocery/api/v1/BackOfficeGrocery/BackOfficeGrocerySellAlcohol',
} as const;

export const alcoholCalls = {
  supplierList: upstreamCall({
    ...supplier,
    method: 'GET',
    request: z.strictObject({ SupplierName: z.string().optional(), ...filters }),
    toWire: (query: Query) => ({ SupplierName: query.q || undefined, ...toFilters(query) }),
    reply: wire.pageOf(
      row
        .extend({ SupplierId: wire.id, SupplierName: wire.name })
        .transform((request) => toRequest(request.SupplierId, request.SupplierName, request)),
    ),
    assumes,
  }),
  supplierDecide: upstreamCall({
    ...supplier,
    method: 'PUT',
    request: z.strictObject({ SupplierId: wire.anyId, ...decision }),
    toWire: (given: Decision) => ({ SupplierId: wire.wireId(given.id), ...toDecision(given) }),
    reply: wire.ignored,
  }),
  groceryList: upstreamCall({
    ...grocery,
    method: 'GET',
    request: z.strictObject({ GroceryName: z.string().optional(), ...filters }),
    toWire: (query: Query) => ({ GroceryName: query.q || undefined, ...toFilters(query) }),
    reply: wire.pageOf(
      row
        .extend({ GroceryId: wire.id, GroceryName: wire.name })
        .transform((request) => toRequest(request.GroceryId, request.GroceryName, request)),
    ),
    assumes,
  }),
  groceryDecide: upstreamCall({
    ...grocery,
    method: 'PUT',
    request: z.strictObject({ GroceryId: wire.anyId, ...decision }),
    toWire: (given: Decision) => ({ GroceryId: wire.wireId(given.id), ...toDecision(given) }),
    reply: wire.ignored,
  }),
};
