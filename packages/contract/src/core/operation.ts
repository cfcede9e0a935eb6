import * as z from 'zod';
import type { Permission } from '../permissions';
import type { AuditAction } from './audit-action';

/** `signing-in` needs a session, which may still lack its second factor. */
export type Access = Permission | 'signed-in' | 'signing-in' | 'public';
export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** One thing that the API can do. Its route, checks, audit record, docs and client all follow from this. */
export interface Operation<In extends z.ZodObject = z.ZodObject, Out extends z.ZodType = z.ZodType> {
  method: Method;
  /** Below /api. Each `:name` is a field of the input; the other fields go in the query or the body. */
  path: string;
  permission: Access;
  input: In;
  /** Every reply is parsed by this, which drops undeclared fields and masks personal ones. */
  reply: Out;
  audit?: AuditAction;
  /** Needs a two-factor code from the last five minutes; signing in counts. */
  recentCode?: true;
  /** The body is a file of at most this many bytes, and the input goes in the query. */
  uploadLimit?: number;
  /** The reply is a file. */
  download?: true;
}

export type Input<Op extends Operation> = z.output<Op['input']>;
export type RawInput<Op extends Operation> = z.input<Op['input']>;
export type Reply<Op extends Operation> = z.output<Op['reply']>;

const noInput = z.object({});
const noReply = z.void();

type Details<In extends z.ZodObject, Out extends z.ZodType> = Pick<
  Operation,
  'permission' | 'audit' | 'recentCode' | 'uploadLimit' | 'download'
> & { input?: In; reply?: Out };

type Declare<Required> = <In extends z.ZodObject = typeof noInput, Out extends z.ZodType = typeof noReply>(
  path: string,
  details: Details<In, Out> & Required,
) => Operation<NoInfer<In>, NoInfer<Out>>;

function declare<Required>(method: Method): Declare<Required> {
  return (path, details) => ({ method, path, input: noInput as never, reply: noReply as never, ...details });
}

export const get = declare<unknown>('GET');
// A write cannot be declared without its audit action.
export const post = declare<{ audit: AuditAction }>('POST');
export const put = declare<{ audit: AuditAction }>('PUT');
export const patch = declare<{ audit: AuditAction }>('PATCH');
export const remove = declare<{ audit: AuditAction }>('DELETE');

export function hasJsonBody({ method, uploadLimit }: Operation): boolean {
  return method !== 'GET' && method !== 'DELETE' && uploadLimit === undefined;
}

export function pathFields({ path }: Operation): string[] {
  return path.match(/(?<=:)\w+/g) ?? [];
}

/** Where an operation is called with this input, and what is left for its JSON body. */
export function addressOf(operation: Operation, input: object = {}): { url: string; body?: object } {
  const rest: Record<string, unknown> = { ...input };
  const path = operation.path.replace(/:(\w+)/g, (_, name: string) => {
    const value = rest[name] as string;
    delete rest[name];
    return encodeURIComponent(value);
  });
  if (hasJsonBody(operation)) return { url: `/api${path}`, body: rest };
  const given = Object.entries(rest).filter(([, value]) => value !== undefined && value !== '');
  const query = given.map(([name, value]) => `${name}=${encodeURIComponent(value as string)}`).join('&');
  return { url: `/api${path}${query && `?${query}`}` };
}

/** Marks a request that no person caused, so that it does not keep the session alive. */
export const BACKGROUND_HEADER = 'talad-background';
/** Requests that carry the same key make one record. */
export const IDEMPOTENCY_HEADER = 'idempotency-key';

export function routeOf({ method, path }: { method: string; path: string }): string {
  return `${method} ${path}`;
}
