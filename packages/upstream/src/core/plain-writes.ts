import type { Service } from '@talad/contract';
import * as z from 'zod';
import { upstreamCall, type UpstreamCall } from './call';
import * as wire from './wire';

type Fields = z.ZodType<Record<string, unknown>, Record<string, unknown>>;

export interface PlainWrites<Row> {
  create: UpstreamCall<Omit<Row, 'id'>, Fields, z.ZodType<string>>;
  update: UpstreamCall<Row, Fields>;
  delete: UpstreamCall<string, Fields>;
}

interface Details<Row> {
  service: Service;
  path: string;
  /** The id's name in a body. In a query it starts with a small letter. */
  key: string;
  fields: z.ZodRawShape;
  toWire: (row: Omit<Row, 'id'>) => Record<string, unknown>;
}

export function queryName(key: string): string {
  return key.replace(/^./, (first) => first.toLowerCase());
}

/** A create, edit and delete that upstream does not describe, named the way it names those of brands. */
export function assumedWrites<Row extends { id: string }>({
  key,
  fields,
  toWire,
  ...address
}: Details<Row>): PlainWrites<Row> {
  const common = { ...address, assumedCall: true as const, reply: wire.ignored };
  return {
    create: upstreamCall({
      ...common,
      method: 'POST',
      request: z.strictObject(fields),
      toWire,
      reply: z.object({ [key]: wire.id }).transform((created) => created[key] as string),
      assumes: `The reply holds \`${key}\`; without it, the record is read back.`,
    }),
    update: upstreamCall({
      ...common,
      method: 'PUT',
      request: z.strictObject({ [key]: wire.anyId, ...fields }),
      toWire: (row: Row) => ({ [key]: wire.wireId(row.id), ...toWire(row) }),
    }),
    delete: upstreamCall({
      ...common,
      method: 'DELETE',
      request: z.strictObject({ [queryName(key)]: z.string() }),
      toWire: (id: string) => ({ [queryName(key)]: id }),
    }),
  };
}
