import { Injectable } from '@nestjs/common';
import { type EachResult, Problem } from '@talad/contract';
import { type FetchPage, findRow } from '@talad/upstream';
import pLimit, { type LimitFunction } from 'p-limit';
import { auditable, AuditLog } from '../audit/audit-log';
import type { Call } from '../call';
import { Config } from '../config';

/** Bulk work takes a quarter of a service's concurrency, which leaves room for everyone else's screens. */
export function bulkLimit({ upstream }: Config): LimitFunction {
  return pLimit(Math.ceil(upstream.settings.concurrency / 4));
}

/** Looks among the rows of that name first, and in the whole list only if it has been renamed. */
export async function findByName<Row extends { id: string }>(
  pagesNamed: (q?: string) => FetchPage<Row>,
  { id, name }: { id: string; name?: string },
): Promise<Row | undefined> {
  return (name ? await findRow(pagesNamed(name), id) : undefined) ?? findRow(pagesNamed(), id);
}

/** Several writes that were asked for at once. Each succeeds or fails alone. */
@Injectable()
export class EachWrite {
  constructor(
    private readonly config: Config,
    private readonly audit: AuditLog,
  ) {}

  async of<Item extends { id: string }>(
    items: Item[],
    call: Call,
    write: (item: Item) => Promise<unknown>,
  ): Promise<EachResult> {
    const results = await bulkLimit(this.config).map(items, async (item) => {
      try {
        await write(item);
        return { id: item.id, failure: null };
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return { id: item.id, failure: error.failure };
      }
    });
    const failure = results[0]?.failure;
    // None got as far as a record of its own.
    if (!call.recorded && failure)
      await this.audit.record(call, { outcome: 'refused', facts: { error: auditable(failure) } });
    return { items: results };
  }
}
