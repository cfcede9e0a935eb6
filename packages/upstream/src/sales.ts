import * as z from 'zod';
import { upstreamCall } from './core/call';
import * as wire from './core/wire';

export const salesCalls = {
  stores: upstreamCall({
    service: 'supplier',
    method: 'GET',
    path: '/supplier/api/v1/BackOfficeSupplier/SuppliersByAddress',
    request: z.strictObject({}),
    toWire: (_: void) => ({}),
    reply: wire.listOf(
      z
        .object({ SaleUserName: wire.optionalText, ProvinceName: wire.optionalText })
        .transform((store) => ({ salesUser: store.SaleUserName, province: store.ProvinceName })),
    ),
    assumes:
      'The reply is an unpaged list with a row for each store, holding `SaleUserName` and `ProvinceName`.',
  }),
};
