import type { Readable } from 'node:stream';
import { HttpCode, Req, RequestMapping, RequestMethod, Res, StreamableFile, type Type } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import {
  compiled,
  fieldErrorsOf,
  hasJsonBody,
  type Input,
  type Operation,
  Problem,
  type Reply,
} from '@talad/contract';
import type { UpstreamCall } from '@talad/upstream';
import contentDisposition from 'content-disposition';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Call } from '../call';
import { callOf } from './request';

/** For the few handlers that touch cookies or read an upload. */
export interface Http {
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Download {
  name: string;
  contentType: string;
  /** Of the content as it is sent. */
  size?: number;
  encoding?: 'gzip';
  content: Readable;
}

type Handler<Op extends Operation> = (
  input: Input<Op>,
  call: Call,
  http: Http,
) => Promise<Reply<Op> | Download> | Reply<Op>;

/** Who serves each operation, so that a job can run the very handler that a request runs. */
export const handlers = new Map<
  Operation,
  { controller: Type; handle: Handler<Operation>; needs: UpstreamCall[] }
>();

/** Per address and process. Anyone can call these, and each costs a password hash or an audit row. */
const OPEN_WRITES = { max: 600, timeWindow: 60_000 };

/**
 * Makes a controller method the handler of a contract operation: its route, input, reply and audit check.
 * `needs` names its assumed upstream calls, without which it is off.
 */
export function Serves<Op extends Operation>(operation: Op, { needs = [] }: { needs?: UpstreamCall[] } = {}) {
  return <Method extends Handler<Op>>(
    target: object,
    name: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    const handle = descriptor.value as Handler<Operation>;
    handlers.set(operation, { controller: target.constructor as Type, handle, needs });

    const route = descriptor as PropertyDescriptor;
    route.value = async function (
      this: object,
      request: FastifyRequest,
      reply: FastifyReply,
    ): Promise<unknown> {
      const call = callOf(request);
      const result = await handle.call(this, inputOf(operation, request), call, { request, reply });
      if (operation.audit && !call.recorded) throw new Error(`${operation.audit.action} left no audit row`);
      if (operation.download) return asFile(result as Download, reply);
      if (result === undefined) reply.code(204);
      return compiled(operation.reply).parse(result);
    };

    const { method, path, permission } = operation;
    const rateLimit =
      method !== 'GET' && (permission === 'public' || permission === 'signing-in') && OPEN_WRITES;
    RequestMapping({ method: RequestMethod[method], path: `/api${path}` })(target, name, route);
    RouteConfig({ operation, rateLimit })(target, name, route);
    HttpCode(200)(target, name, route);
    Req()(target, name, 0);
    Res({ passthrough: true })(target, name, 1);
  };
}

function inputOf(operation: Operation, { body, query, params }: FastifyRequest): Input<Operation> {
  const given = hasJsonBody(operation) ? (body ?? {}) : query;
  if (typeof given !== 'object' || Array.isArray(given))
    throw new Problem('unreadable-request', { detail: 'The body must be a JSON object' });
  const parsed = operation.input.safeParse({ ...given, ...(params as object) }, { reportInput: true });
  if (!parsed.success) throw new Problem('invalid-input', { fields: fieldErrorsOf(parsed.error) });
  return parsed.data;
}

function asFile(
  { name, contentType, size, encoding, content }: Download,
  reply: FastifyReply,
): StreamableFile {
  if (encoding) reply.header('content-encoding', encoding);
  const disposition = contentDisposition(name, { fallback: name.replace(/[^\w.-]+/g, '_') });
  return new StreamableFile(content, { type: contentType, length: size, disposition });
}
