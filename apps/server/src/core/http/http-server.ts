import { transcode } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import rateLimit from '@fastify/rate-limit';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { Problem } from '@talad/contract';
import type { FastifyInstance, FastifyReply } from 'fastify';
import helmet from 'helmet';
import { type Config, isSecure } from '../config';
import type { Log } from '../log';
import { requestSeconds } from '../metrics';
import { checkRoutes } from './check-routes';
import { serveConsole } from './console';
import { classify, JSON_LIMIT_MB, sendProblem } from './problem.filter';

/** The Fastify server that Nest's routes are added to. */
export async function createHttpServer(config: Config, log: Log): Promise<FastifyAdapter> {
  const adapter = new FastifyAdapter({
    genReqId: () => randomUUID(),
    bodyLimit: JSON_LIMIT_MB * 2 ** 20,
    requestTimeout: 120_000,
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    // A HEAD would run an audited read and show nothing.
    exposeHeadRoutes: false,
    frameworkErrors: (error: Error, _: unknown, reply: FastifyReply) => sendProblem(reply, classify(error)),
    skipMiddie: true,
  });
  const http = adapter.getInstance<FastifyInstance>();
  checkRoutes(http);
  parseBodies(http);
  await http.register(cookie);
  await http.register(rateLimit, { global: false });
  const addHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    frameguard: { action: 'deny' },
    hsts: isSecure(config),
  });
  http.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id).header('cache-control', 'no-store');
    addHeaders(request.raw, reply.raw, () => done());
  });
  // For Thai, twice as fast as the socket's own encoding.
  http.addHook('onSend', (_, __, body, done) =>
    done(null, typeof body === 'string' ? transcode(Buffer.from(body, 'utf16le'), 'utf16le', 'utf8') : body),
  );
  http.addHook('onResponse', (request, { statusCode, elapsedTime }, done) => {
    const { id, ip, method, routeOptions, session, errorCode } = request;
    requestSeconds.observe({ method, route: routeOptions.url ?? '', status: statusCode }, elapsedTime / 1000);
    const staff = session?.staff.username;
    log.lines.info({
      requestId: id,
      method,
      route: routeOptions.url,
      status: statusCode,
      error: errorCode,
      ms: Math.round(elapsedTime),
      staff,
      ip,
    });
    done();
  });
  await serveConsole(http, config);
  return adapter;
}

/** An upload is left unread for its handler, whatever type it claims. Every other body must be JSON. */
function parseBodies(http: FastifyInstance): void {
  const parseJson = http.getDefaultJsonParser('error', 'error');
  http.removeAllContentTypeParsers();
  http.addHook('preParsing', (request, _, payload, done) => {
    if (request.routeOptions.config.operation?.uploadLimit)
      request.raw.headers['content-type'] = 'application/octet-stream';
    done(null, payload);
  });
  http.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body: string, done) =>
    body === '' ? done(null) : void parseJson(request, body, done),
  );
  http.addContentTypeParser('application/octet-stream', (request, _, done) =>
    done(request.routeOptions.config.operation?.uploadLimit ? null : new Problem('not-json')),
  );
}
