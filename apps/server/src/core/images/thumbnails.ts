import { IMAGE_LIMITS } from '@talad/contract';
import { circuitBreaker, ConsecutiveBreaker, handleAll } from 'cockatiel';
import { LRUCache } from 'lru-cache';
import { Agent, request } from 'undici';
import { decode } from './decode';

const SIDE = 200;
const DEADLINE_MS = 10_000;
/** Larger than an upload may be, since not every image came through Talad. */
const dispatcher = new Agent({ maxResponseSize: 4 * IMAGE_LIMITS.megabytes * 2 ** 20 });

/** Small JPEGs for one document. It asks only the configured image hosts, and follows no redirect. */
export class Thumbnails {
  // A host that has stopped answering would otherwise cost the whole deadline for every picture.
  private readonly hosts: Map<string, ReturnType<typeof circuitBreaker>>;
  // The sizes and packs of one product often share a picture.
  private readonly recent = new LRUCache<string, Promise<Buffer | undefined>>({
    max: 500,
    memoMethod: (url) => this.make(url),
  });

  constructor(
    origins: string[],
    private readonly signal: AbortSignal,
  ) {
    this.hosts = new Map(
      origins.map((origin) => [
        origin,
        circuitBreaker(handleAll, { halfOpenAfter: 30_000, breaker: new ConsecutiveBreaker(20) }),
      ]),
    );
  }

  /** Undefined for an address elsewhere, or one that gives no readable image. */
  of(url: string): Promise<Buffer | undefined> {
    return this.recent.memo(url);
  }

  private async make(url: string): Promise<Buffer | undefined> {
    try {
      const bytes = await this.hosts.get(new URL(url).origin)?.execute(() => this.fetch(url));
      if (!bytes) return undefined;
      return await (
        await decode(bytes)
      )
        .resize(SIDE, SIDE, { fit: 'inside', withoutEnlargement: true })
        .flatten({ background: '#fff' })
        .jpeg({ quality: 80 })
        .toBuffer();
    } catch {
      return undefined;
    }
  }

  private async fetch(url: string): Promise<Buffer | undefined> {
    const { statusCode, body } = await request(url, {
      dispatcher,
      signal: AbortSignal.any([this.signal, AbortSignal.timeout(DEADLINE_MS)]),
    });
    const bytes = Buffer.from(await body.arrayBuffer());
    return statusCode === 200 ? bytes : undefined;
  }
}
