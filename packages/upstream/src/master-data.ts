import type { Named, Service } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall, type UpstreamCall } from './core/call';
import { assumedWrites } from './core/plain-writes';
import * as wire from './core/wire';

export type { PlainWrites } from './core/plain-writes';

const noQuery = { request: z.strictObject({}), toWire: (_: void) => ({}) };

function namedRows(id: string, name: string): z.ZodType<Named[], Record<string, unknown>[] | null> {
  return wire.listOf(
    z
      .object({ [id]: wire.id, [name]: wire.name })
      .transform((row): Named => ({ id: row[id] as string, name: row[name] as string })),
  );
}

export const unitCalls = {
  list: upstreamCall({
    service: 'product',
    method: 'GET',
    path: '/product/api/v1/UnitMeasurement/Units',
    ...noQuery,
    reply: namedRows('UnitId', 'UnitTitle'),
  }),
  ...assumedWrites<Named>({
    service: 'product',
    path: '/product/api/v1/UnitMeasurement/Unit',
    key: 'UnitId',
    fields: { UnitTitle: z.string() },
    toWire: ({ name }) => ({ UnitTitle: name }),
  }),
};

export const restrictedContentCalls = {
  list: upstreamCall({
    service: 'master-data',
    method: 'GET',
    path: '/master-data/api/v1/RestrictContent/RestrictContents',
    ...noQuery,
    reply: z.object({ Data: namedRows('Id', 'Name') }).transform((reply) => reply.Data),
    assumes: 'The one reply holds every row.',
  }),
  ...assumedWrites<Named>({
    service: 'master-data',
    path: '/master-data/api/v1/RestrictContent/RestrictContent',
    key: 'Id',
    fields: { Name: z.string() },
    toWire: ({ name }) => ({ Name: name }),
  }),
};

function typeCall(
  service: Service,
  type: string,
  reply: ReturnType<typeof namedRows>,
): UpstreamCall<void, z.ZodType, typeof reply> {
  return upstreamCall({
    service,
    method: 'GET',
    path: `/${service}/api/v1/MasterData/${type}`,
    request: z.strictObject({ languageCode: z.literal('TH') }),
    toWire: (_: void) => ({ languageCode: 'TH' as const }),
    reply,
    assumes: service === 'grocery' ? 'It takes `languageCode`, as in the supplier service.' : undefined,
  });
}

const addressTypes = namedRows('AddressTypeCode', 'AddressTypeName');

export const masterDataCalls = {
  supplierAddressTypes: typeCall('supplier', 'AddressType', addressTypes),
  groceryAddressTypes: typeCall('grocery', 'AddressType', addressTypes),
  groceryBusinessTypes: typeCall('grocery', 'BusinessType', namedRows('BusinessTypeCode', 'BusinessType')),
};
