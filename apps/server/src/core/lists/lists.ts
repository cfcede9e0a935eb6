import { Injectable } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import type { CursorPage, ListOperation, Page } from '@talad/contract';
import { everyPage } from '@talad/upstream';
import type { Call } from '../call';
import { Config } from '../config';
import { handlers, type Http } from '../http/serves';
import { Pace } from '../pace';

export type Row = { id: string } & Record<string, unknown>;

export interface Batch {
  items: Row[];
  total: number | null;
}

/** Reads the whole of a list through the handler that serves its screen, so that the two cannot differ. */
@Injectable()
export class Lists {
  private readonly begun = new WeakSet<Call>();

  constructor(
    private readonly modules: ModuleRef,
    private readonly config: Config,
    private readonly pace: Pace,
  ) {}

  /** One pass, as yet unmasked. It may throw `incomplete-list`: see `withSecondPass`. */
  everyBatch(list: ListOperation, filters: object, call: Call): AsyncGenerator<Batch> {
    const batches = this.batches(list, filters, call);
    // A list that shifted under one pass must not be given longer to shift under the next.
    if (this.begun.has(call)) return batches;
    this.begun.add(call);
    return this.pace.steps(batches);
  }

  private async *batches(list: ListOperation, filters: object, call: Call): AsyncGenerator<Batch> {
    const pageSize = this.config.upstream.settings.largestPage;
    if (list.paging === 'page') {
      // Where a list can leave out what is newer than the pass, new rows do not shift its pages.
      const pinned = { ...('until' in list.input.shape && { until: new Date().toISOString() }), ...filters };
      yield* everyPage((page) => this.read<Page<Row>>(list, { ...pinned, page, pageSize }, call));
      return;
    }
    let cursor: string | undefined;
    do {
      const { items, next } = await this.read<CursorPage<Row>>(list, { ...filters, cursor, pageSize }, call);
      yield { items, total: null };
      cursor = next ?? undefined;
    } while (cursor);
  }

  private async read<Result>(list: ListOperation, query: object, call: Call): Promise<Result> {
    const served = handlers.get(list);
    if (!served) throw new Error(`Nothing serves ${list.path}`);
    const controller = this.modules.get(served.controller, { strict: false });
    return (await served.handle.call(
      controller,
      list.input.parse(query),
      call,
      undefined as unknown as Http,
    )) as Result;
  }
}
