import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import {
  describeFailure,
  type ErrorCode,
  errors,
  type Failure,
  Problem,
  type ProblemBody,
  requestAction,
} from '@talad/contract';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { AuditLog } from '../audit/audit-log';
import { Database } from '../database/database';
import { Fallbacks } from '../lists/fallbacks';
import { Log } from '../log';
import { callOf, operationOf } from './request';

export const JSON_LIMIT_MB = 1;
const DENIALS: ErrorCode[] = ['forbidden', 'beyond-own-access', 'stronger-account', 'own-access'];

/** Turns whatever was thrown into an RFC 9457 reply, and records each denial. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(
    private readonly audit: AuditLog,
    private readonly fallbacks: Fallbacks,
    private readonly log: Log,
    private readonly db: Database,
  ) {}

  async catch(error: unknown, host: ArgumentsHost): Promise<void> {
    const request = host.switchToHttp().getRequest<FastifyRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    let failure = classify(error);
    // Drivers report a lost database in many ways, so it is simply asked.
    if (failure.code === 'internal' && !(await this.db.answers())) failure = { code: 'database-down' };
    if (failure.code === 'upstream-down') {
      const kept = await this.fallbacks
        .answer(operationOf(request), request.query)
        .catch((cause) => this.log.failure('The index could not stand in', cause, request.id));
      if (kept) return void reply.code(200).send(kept);
    }
    if (errors[failure.code].status >= 500) this.log.failure(failure.code, error, request.id);
    if (DENIALS.includes(failure.code)) {
      await this.recordDenial(request, failure).catch((cause) =>
        this.log.failure('A denial was not recorded', cause, request.id),
      );
    }
    sendProblem(reply, failure);
  }

  private async recordDenial(request: FastifyRequest, { code, values }: Failure): Promise<void> {
    const call = callOf(request);
    const { id } = request.params as { id?: string };
    const record = call.operation?.audit
      ? { recordId: id?.replace(/[^\w-]/g, '?') }
      : { action: requestAction, recordName: request.routeOptions.url };
    await this.audit.record(call, { ...record, outcome: 'denied', facts: values ?? { error: { code } } });
  }
}

export function sendProblem(reply: FastifyReply, failure: Failure): void {
  const body: ProblemBody = {
    type: `urn:talad:error:${failure.code}`,
    title: describeFailure(failure, 'en'),
    titleTh: describeFailure(failure, 'th'),
    status: errors[failure.code].status,
    requestId: reply.request.id,
    ...failure,
  };
  reply.request.errorCode = failure.code;
  if (failure.code === 'locked') reply.header('retry-after', failure.values?.seconds);
  void reply.code(body.status).type('application/problem+json').send(JSON.stringify(body));
}

export function classify(error: unknown): Failure {
  if (error instanceof Problem) return error.failure;
  // What Fastify or Nest refused before any handler ran. Their messages may quote the body, so none is kept.
  const status =
    error instanceof HttpException ? error.getStatus() : ((error as FastifyError).statusCode ?? 500);
  if (status === 404) return { code: 'not-found' };
  if (status === 413) return { code: 'too-large', values: { limit: JSON_LIMIT_MB } };
  if (status === 415) return { code: 'not-json' };
  if (status === 429) return { code: 'too-many-requests' };
  return { code: status < 500 ? 'unreadable-request' : 'internal' };
}
