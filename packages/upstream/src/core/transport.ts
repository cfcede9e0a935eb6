import { transcode } from 'node:buffer';
import { Problem, type Service } from '@talad/contract';
import {
  bulkhead,
  type BulkheadPolicy,
  circuitBreaker,
  type CircuitBreakerPolicy,
  CircuitState,
  ConsecutiveBreaker,
  handleAll,
  timeout,
  TimeoutStrategy,
} from 'cockatiel';
import { type Dispatcher, Pool } from 'undici';
import type { DownloadedFile } from './call';
import type { UpstreamSettings } from './settings';

export interface HttpReply extends DownloadedFile {
  status: number;
}

export type HttpRequest = Pick<Dispatcher.RequestOptions, 'method' | 'path' | 'headers' | 'body'>;

const MAX_WAITING = 2000;
const MAX_REPLY_BYTES = 64 * 2 ** 20;
/** Failures to connect, after which a write has surely not arrived. */
const NEVER_SENT = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT']);
/** undici heeds a signal only once it is connected, so the deadline does not wait for it to give up. */
const AT_ONCE = { strategy: TimeoutStrategy.Aggressive, abortOnReturn: false };

class ServerError extends Error {
  constructor(readonly reply: HttpReply) {
    super(`HTTP ${reply.status}`);
  }
}

/** The line to one service, with its own connections, deadline, concurrency limit and circuit breaker. */
export class Transport {
  private readonly pool: Pool;
  private readonly prefix: string;
  private readonly limit: BulkheadPolicy;
  private readonly breaker: CircuitBreakerPolicy;
  private triedAt = 0;

  constructor(
    private readonly service: Service,
    baseUrl: string,
    private readonly settings: UpstreamSettings,
  ) {
    const { origin, pathname } = new URL(baseUrl);
    this.prefix = pathname.replace(/\/$/, '');
    this.pool = new Pool(origin, { maxResponseSize: MAX_REPLY_BYTES });
    this.limit = bulkhead(settings.concurrency, MAX_WAITING);
    this.breaker = circuitBreaker(handleAll, {
      halfOpenAfter: settings.breakerPauseMs,
      breaker: new ConsecutiveBreaker(settings.breakerFailures),
    });
    this.breaker.onHalfOpen(() => (this.triedAt = Date.now()));
  }

  /** Sends once. Gives any reply below 500, and otherwise says whether a write may have landed. */
  async send(request: HttpRequest, deadline: number): Promise<HttpReply> {
    let sent = false;
    try {
      return await this.limit.execute(() => {
        // Time lost in our own queue says nothing about the service, so the breaker does not see it.
        if (Date.now() >= deadline) throw new Error('No turn came before the deadline');
        if (this.isStillBeingTried()) throw new Error('The service has not answered since its pause');
        return this.breaker.execute(() => {
          sent = true;
          return timeout(deadline - Date.now(), AT_ONCE).execute(({ signal }) =>
            this.exchange(request, signal),
          );
        });
      });
    } catch (cause) {
      const mayHaveLanded =
        sent && request.method !== 'GET' && !NEVER_SENT.has((cause as { code?: string }).code ?? '');
      const detail = cause instanceof ServerError ? describeReply(cause.reply) : undefined;
      throw new Problem(
        mayHaveLanded ? 'outcome-unknown' : 'upstream-down',
        { service: this.service, detail },
        { cause },
      );
    }
  }

  deadline(): number {
    return Date.now() + this.settings.deadlineMs;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  /** While one call tries a paused service, cockatiel makes the rest wait for it, however long it hangs. */
  private isStillBeingTried(): boolean {
    return (
      this.breaker.state === CircuitState.HalfOpen && Date.now() - this.triedAt > this.settings.breakerPauseMs
    );
  }

  private async exchange(request: HttpRequest, signal: AbortSignal): Promise<HttpReply> {
    const { statusCode, headers, body } = await this.pool.request({
      ...request,
      path: this.prefix + request.path,
      idempotent: request.method === 'GET',
      signal,
    });
    const reply = {
      status: statusCode,
      bytes: Buffer.from(await body.arrayBuffer()),
      disposition: headers['content-disposition'] as string | undefined,
    };
    if (reply.status >= 500) throw new ServerError(reply);
    return reply;
  }
}

const LARGE_REPLY_BYTES = 2 ** 18;

/** Gives up a large reply's bytes, which the promises that waited for them would keep until a full collection. */
export function release({ bytes: { buffer } }: HttpReply): void {
  if (buffer.byteLength > LARGE_REPLY_BYTES) structuredClone(buffer, { transfer: [buffer as ArrayBuffer] });
}

const MAX_MESSAGE = 300;

/** Undefined unless it is JSON in UTF-8. */
export function parseJson(bytes: Buffer): unknown {
  try {
    // For Thai, three times as fast as TextDecoder. Trimming drops a byte order mark.
    return JSON.parse(transcode(bytes, 'utf8', 'utf16le').toString('utf16le').trimStart());
  } catch {
    return undefined;
  }
}

/** Upstream's own message where it gave one, or else its status. */
export function describeReply({ status, bytes }: HttpReply): string {
  const body = parseJson(bytes) as { Message?: unknown; message?: unknown } | null | undefined;
  const message = [body?.Message ?? body?.message]
    .flat()
    .filter((part) => typeof part === 'string')
    .join('; ');
  return message.slice(0, MAX_MESSAGE).replace(/[\p{Cc}\p{Cs}]/gu, ' ') || `HTTP ${status}`;
}
