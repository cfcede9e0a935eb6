import { type ErrorCode, IDEMPOTENCY_HEADER, type Operation, Problem } from '@talad/contract';
import type { FastifyRequest } from 'fastify';
import getRawBody from 'raw-body';
import type { Session } from '../access/sessions';
import { Call } from '../call';

declare module 'fastify' {
  interface FastifyRequest {
    session?: Session;
    call?: Call;
    /** Why it was refused or failed, for its log line. */
    errorCode?: ErrorCode;
  }
  interface FastifyContextConfig {
    operation?: Operation;
  }
}

const MAX_USER_AGENT = 300;

export function operationOf(request: FastifyRequest): Operation {
  return request.routeOptions.config.operation as Operation;
}

export function callOf(request: FastifyRequest): Call {
  request.call ??= new Call({
    requestId: request.id,
    actor: request.session?.staff,
    operation: operationOf(request),
    ip: request.ip,
    userAgent: request.headers['user-agent']?.slice(0, MAX_USER_AGENT),
    idempotencyKey: request.headers[IDEMPOTENCY_HEADER] as string | undefined,
  });
  return request.call;
}

/** Reads an upload's body. No byte of it is read before the guard has let the request through. */
export async function uploadOf(request: FastifyRequest): Promise<Buffer> {
  const limit = operationOf(request).uploadLimit ?? 0;
  try {
    return await getRawBody(request.raw, { limit, length: request.headers['content-length'] });
  } catch (cause) {
    if ((cause as getRawBody.RawBodyError).status !== 413)
      throw new Problem('unreadable-request', {}, { cause });
    throw new Problem('too-large', { values: { limit: limit / 2 ** 20 } });
  }
}
