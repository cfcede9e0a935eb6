import { type ExecutionContext, Injectable } from '@nestjs/common';
import { AuthGuard } from '@nestjs/passport';
import { BACKGROUND_HEADER, Problem } from '@talad/contract';
import type { FastifyRequest } from 'fastify';
import { Config, isSecure } from '../config';
import { callOf, operationOf } from '../http/request';
import { serviceLacking } from '../upstream/assumed-calls';
import { type Session, Sessions } from './sessions';

/** Stands before every operation, and asks the database each time. */
@Injectable()
export class AccessGuard extends AuthGuard('session-cookie') {
  constructor(
    private readonly config: Config,
    private readonly sessions: Sessions,
  ) {
    super({ property: 'session' });
  }

  override async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const { method, permission, recentCode } = operationOf(request);
    if (method !== 'GET' && this.isForeign(request)) throw new Problem('foreign-origin');
    if (permission === 'public') return true;

    await super.canActivate(context);
    const session = request.session as Session;
    if (permission === 'signing-in') return true;
    if (!session.complete) throw new Problem('two-factor-required');
    if (permission !== 'signed-in') callOf(request).require(permission);
    if (recentCode && !session.recentCode) throw new Problem('code-required');
    const service = serviceLacking(this.config, operationOf(request));
    if (service) throw new Problem('call-disabled', { service });
    if (!request.headers[BACKGROUND_HEADER]) await this.sessions.noteActivity(session);
    return true;
  }

  override handleRequest<Found>(error: unknown, session: Found | false | undefined): Found {
    // A database failure is not a reason to sign anyone out.
    if (error) throw error;
    if (!session) throw new Problem('not-signed-in');
    return session;
  }

  private isForeign({ headers: { origin, host } }: FastifyRequest): boolean {
    if (origin === undefined || origin === this.config.publicUrl.origin) return false;
    // Without TLS we are on loopback, which has several names and may be forwarded to another port.
    return isSecure(this.config) || origin !== `http://${host}`;
  }
}
