import { createSecretKey, type KeyObject } from 'node:crypto';
import type { CookieSerializeOptions } from '@fastify/cookie';
import { Injectable } from '@nestjs/common';
import { JwtService } from '@nestjs/jwt';
import { PassportStrategy } from '@nestjs/passport';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Strategy } from 'passport-jwt';
import { Config, isSecure } from '../config';
import { deriveKey } from '../vault';
import { RECENT_CODE_SECONDS, type Session, SESSION_HOURS, Sessions } from './sessions';

/** The cookie holds a JWT that names a session and says nothing else. */
@Injectable()
export class SessionCookie {
  readonly name: string;
  readonly key: KeyObject;
  private readonly options: CookieSerializeOptions;
  private readonly jwt: JwtService;

  constructor(config: Config) {
    const secure = isSecure(config);
    // Browsers share cookies between ports, so trials side by side need different names.
    this.name = secure ? '__Host-talad' : `talad-${config.publicUrl.port || 80}`;
    this.key = createSecretKey(deriveKey(config.sessionKey, 'sessions'));
    this.options = { httpOnly: true, sameSite: 'strict', secure, path: '/' };
    this.jwt = new JwtService({
      secret: this.key.export(),
      signOptions: { algorithm: 'HS256', expiresIn: `${SESSION_HOURS}h` },
    });
  }

  set(reply: FastifyReply, sessionId: string): void {
    reply.setCookie(this.name, this.jwt.sign({ sid: sessionId }), this.options);
  }

  clear(reply: FastifyReply): void {
    reply.clearCookie(this.name, this.options);
  }
}

@Injectable()
export class SessionStrategy extends PassportStrategy(Strategy, 'session-cookie') {
  constructor(
    cookie: SessionCookie,
    private readonly sessions: Sessions,
  ) {
    super({
      jwtFromRequest: (request: FastifyRequest) => request.cookies[cookie.name] ?? null,
      // Given bytes, jsonwebtoken would try them as a public key on every request.
      secretOrKey: cookie.key as never,
      algorithms: ['HS256'],
    });
  }

  /** Each code earns a new cookie, so a copy of an older one gains nothing from it. */
  async validate({ sid, iat }: { sid: string; iat: number }): Promise<Session | undefined> {
    const session = await this.sessions.find(sid);
    const older = session?.recentCode && Date.now() / 1000 - iat > RECENT_CODE_SECONDS;
    return older ? { ...session, recentCode: false } : session;
  }
}
