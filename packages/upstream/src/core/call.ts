import { type Method, routeOf, type Service } from '@talad/contract';
import type * as z from 'zod';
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
