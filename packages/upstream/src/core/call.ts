import { type Method, routeOf, type Service } from '@talad/contract';
import * as z from 'zod';
import type { UpstreamSettings } from './settings';

/** One call of the upstream API. The client sends by it, and the sandbox serves by it. */
export interface UpstreamCall<
  Input = never,
  Wire extends z.ZodType = z.ZodType,
  Reply extends z.ZodType = z.ZodType,
> {
  service: Service;
  method: Method;
  /** Each `:name` is a field of the request. */
  path: string;
  /** The request in upstream's spelling: the JSON body of a POST or PUT, and otherwise the query. */
  request: Wire;
  toWire: (input: Input) => z.input<Wire>;
  /** Reads the reply, or its `Data` where it has an envelope, into our own types. */
  reply: Reply;
  /** The reply has no `{ResponseCode, Message, Data}` around it. */
  bare?: true;
  /** The request is a form, with one file in this field. */
  fileField?: string;
  /** What we chose where the API's description is silent. */
  assumes?: string;
  /** The call itself, or the body of this write, is our guess. It is off until the operator enables it. */
  assumedCall?: true;
  /** The reply is a file, and `reply` is given a DownloadedFile. */
  download?: true;
}

export function upstreamCall<Input, Wire extends z.ZodType, Reply extends z.ZodType>(
  call: UpstreamCall<Input, Wire, Reply>,
): UpstreamCall<Input, Wire, Reply> {
  return call;
}

export function sendsBody({ method }: { method: Method }): boolean {
  return method === 'POST' || method === 'PUT';
}

export interface UploadedFile {
  bytes: Uint8Array;
  name: string;
  type: string;
}

export interface DownloadedFile {
  bytes: Buffer;
  /** The Content-Disposition header, as it came. */
  disposition: string | undefined;
}

export function isEnabled(call: UpstreamCall, { enabledCalls }: UpstreamSettings): boolean {
  return !call.assumedCall || enabledCalls === 'all' || enabledCalls.includes(routeOf(call));
}

/** Every call among this package's exports, however they are grouped. */
export function callsIn(exported: object): UpstreamCall[] {
  const find = (group: object): UpstreamCall[] =>
    'toWire' in group && 'path' in group
      ? [group as UpstreamCall]
      : Object.values(group).flatMap((member) => (member instanceof Object ? find(member) : []));
  const groups = Object.entries(exported)
    .filter(([name]) => /Calls?$/.test(name))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return [...new Set(groups.flatMap(([, group]) => find(group)))];
}

export interface RequestField {
  name: string;
  required: boolean;
  /** Its one allowed value, its first, or its default. */
  usual: unknown;
}

/** The fields of a call's query or body, in upstream's spelling. */
export function fieldsOf({ request }: UpstreamCall): RequestField[] {
  const { properties = {}, required = [] } = z.toJSONSchema(request, { io: 'input', unrepresentable: 'any' });
  return Object.entries(properties as Record<string, z.core.JSONSchema.JSONSchema>).map(([name, field]) => ({
    name,
    required: required.includes(name),
    usual: field.const ?? field.default ?? (required.includes(name) ? field.enum?.[0] : undefined),
  }));
}
