import { hash } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { AdvertSource } from '@talad/contract';
import { advertCalls } from '@talad/upstream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import pLimit from 'p-limit';
import { Config } from '../../core/config';
import { Log } from '../../core/log';
import { Upstream } from '../../core/upstream/upstream';
import { appPage, BUSY_PAGE, everyAppPage, POLICY, UNKNOWN_PAGE } from './public-html';
import { unknownPart } from './sources';

const MINUTE_MS = 60_000;
const PAUSE_AFTER_FAILURE_MS = 10_000;
/** Well below the back-office host's limit, so that visitors cannot crowd out staff. */
const CALLS_AT_ONCE = 4;
const LINK_PREVIEWS = /bot[/-]|crawler|spider|facebookexternalhit|line-poker/i;

/**
 * /Adv, the one page that needs no session. A visitor never touches our database, and can cause only a capped
 * number of AddLog calls, whose record is upstream's log itself.
 */
@Injectable()
export class PublicPage implements OnModuleInit {
  private readonly turns = pLimit(CALLS_AT_ONCE);
  private pausedUntil = 0;

  constructor(
    private readonly host: HttpAdapterHost,
    private readonly config: Config,
    private readonly upstream: Upstream,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    // A worker or a command has no HTTP server.
    const http = this.host.httpAdapter?.getInstance<FastifyInstance>();
    if (!http) return;
    const { settings } = this.config.upstream;
    const limit = (max: number, keyGenerator?: (request: FastifyRequest) => string) => {
      const count = http.createRateLimit({
        max,
        timeWindow: MINUTE_MS,
        ...(keyGenerator && { keyGenerator }),
      });
      return (request: FastifyRequest) =>
        count(request).then((state) => state.isAllowed || !state.isExceeded);
    };
    const mayOpen = limit(settings.advertPagesPerMinute);
    const isNoReload = limit(1, ({ ip, headers, url }) =>
      hash('sha1', `${ip} ${headers['user-agent']} ${url}`),
    );
    const mayLog = limit(settings.advertLogsPerMinute, () => 'everyone');

    const pages = new Map(Object.entries(settings.advertApps).map(([code, app]) => [code, appPage(app)]));
    const everyApp = everyAppPage(Object.values(settings.advertApps));

    const handler = async (request: FastifyRequest, reply: FastifyReply): Promise<unknown> => {
      reply.type('text/html; charset=utf-8').header('content-security-policy', POLICY);
      if (!(await mayOpen(request))) return reply.code(429).header('retry-after', 60).send(BUSY_PAGE);
      const { app, channel } = request.query as AdvertSource;
      if (app === undefined && channel === undefined) return everyApp;
      if (unknownPart(settings, { app, channel })) return reply.code(404).send(UNKNOWN_PAGE);
      if (isPerson(request) && (await isNoReload(request)) && (await mayLog(request)))
        this.logVisit({ app, channel }, request.id);
      return pages.get(app);
    };
    for (const url of ['/Adv', '/Adv/', '/adv']) http.route({ method: ['GET', 'HEAD'], url, handler });
  }

  /** The visitor never waits for this. A failure pauses it, since each try might be a refused sign-in. */
  private logVisit(source: AdvertSource, requestId: string): void {
    if (this.turns.pendingCount >= this.config.upstream.settings.advertLogsPerMinute) return;
    void this.turns(async () => {
      if (Date.now() < this.pausedUntil) return;
      await this.upstream.send(advertCalls.addVisit, source, { requestId }).catch((error: unknown) => {
        this.pausedUntil = Date.now() + PAUSE_AFTER_FAILURE_MS;
        this.log.failure('Advertising visits are not being logged', error, requestId);
      });
    });
  }
}

function isPerson({ method, headers }: FastifyRequest): boolean {
  return method === 'GET' && !headers['sec-purpose'] && !LINK_PREVIEWS.test(headers['user-agent'] ?? '');
}
