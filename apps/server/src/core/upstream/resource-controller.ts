import { Controller, type Type } from '@nestjs/common';
import type { Deletable, Edit, Operation, Page, PageQuery, Resource } from '@talad/contract';
import type { PlainWrites, UpstreamCall } from '@talad/upstream';
import type { Call } from '../call';
import { Serves } from '../http/serves';
import { Images } from '../images/images';
import { pageOfRows } from '../lists/whole-list';
import { Log } from '../log';
import { LookupCache } from '../lookups/lookup-cache';
import { Upstream } from './upstream';
import { found, type Records, UpstreamWrites } from './upstream-writes';

export interface NamedRow {
  id: string;
  name: string;
}

/** How to read a kind of record whose list upstream gives whole. */
export interface Source<Row extends NamedRow> extends Partial<Pick<Records<Row>, 'find' | 'lookup'>> {
  /** The rows that match a list's filters, apart from `q`. */
  rows: (filters: Record<string, string | undefined>, call: Call) => Promise<Row[]>;
  /** The narrowest list that would hold a new record. By default, every row. */
  siblings?: (values: Omit<Row, 'id'>, call: Call) => Promise<Row[]>;
  /** What every new record has, whatever was typed. */
  initial?: Partial<Row>;
  /** Runs after each write that may have landed, with the record as it was or would be. */
  written?: (values: Omit<Row, 'id'>, call: Call) => Promise<unknown>;
}

export type SourceOf<Row extends NamedRow> = (upstream: Upstream, lookups: LookupCache) => Source<Row>;

export function recordsOf<Row extends NamedRow>({ rows, find, lookup }: Source<Row>): Records<Row> {
  return {
    find: find ?? (async (id, call) => (await rows({}, call)).find((row) => row.id === id)),
    nameOf: (row) => row.name,
    lookup,
  };
}

/** The handlers of a `resource` in the contract. Each write is off while its call is assumed and not enabled. */
export function resourceController<Row extends NamedRow>(
  operations: Resource & Partial<Deletable>,
  calls: Omit<PlainWrites<Row>, 'delete'> & Partial<PlainWrites<Row>>,
  sourceOf: SourceOf<Row>,
): Type {
  const { list, get, create, update } = operations;
  const { columns } = list;

  @Controller()
  class ResourceController {
    private readonly source: Source<Row>;
    private readonly records: Records<Row>;

    constructor(
      private readonly upstream: Upstream,
      private readonly writes: UpstreamWrites,
      private readonly images: Images,
      private readonly log: Log,
      lookups: LookupCache,
    ) {
      this.source = sourceOf(upstream, lookups);
      this.records = recordsOf(this.source);
    }

    async list(query: PageQuery, call: Call): Promise<Page<Row>> {
      const rows = await this.source.rows(query as never, call);
      return pageOfRows(rows, query, (row: NamedRow & { code?: string; postcode?: string }) => [
        row.name,
        row.code,
        row.postcode,
      ]);
    }

    async get({ id }: NamedRow, call: Call): Promise<Row> {
      return found(await this.records.find(id, call));
    }

    create(fields: Omit<Row, 'id'>, call: Call): Promise<Row> {
      this.checkImages('', fields);
      const { initial, siblings, rows } = this.source;
      const values = { ...fields, ...initial };
      return this.writes.create(call, this.records, values, {
        send: () => this.noting(values, call, this.upstream.send(calls.create, values, call)),
        candidates: () => (siblings ? siblings(values, call) : rows({}, call)),
      });
    }

    update(edit: Edit<Row> & { id: string }, call: Call): Promise<Row> {
      this.checkImages('to.', edit.to);
      return this.writes.edit(call, this.records, edit, (row) =>
        this.noting(row, call, this.upstream.send(calls.update, row, call)),
      );
    }

    delete({ id }: NamedRow, call: Call): Promise<void> {
      return this.writes.delete(call, this.records, id, (row) =>
        this.noting(row, call, this.upstream.send(calls.delete as PlainWrites<Row>['delete'], id, call)),
      );
    }

    private checkImages(prefix: string, values: object): void {
      for (const [field, value] of Object.entries(values)) {
        if (columns[field]?.kind === 'image') this.images.checkAddress(prefix + field, value);
      }
    }

    private noting<Result>(values: Omit<Row, 'id'>, call: Call, sent: Promise<Result>): Promise<Result> {
      // The write's outcome stands, whatever becomes of this.
      return sent.finally(() =>
        this.source
          .written?.(values, call)
          .catch((error) => this.log.failure('A look-up missed a write', error, call.requestId)),
      );
    }
  }

  serveWith(ResourceController, 'list', list);
  serveWith(ResourceController, 'get', get);
  serveWith(ResourceController, 'create', create, [calls.create]);
  serveWith(ResourceController, 'update', update, [calls.update]);
  if (operations.delete && calls.delete)
    serveWith(ResourceController, 'delete', operations.delete, [calls.delete]);
  return ResourceController;
}

/** `@Serves`, for an operation that is known only when the program runs. */
function serveWith(
  { prototype }: Type,
  name: string,
  operation: Operation,
  needs: UpstreamCall[] = [],
): void {
  const method = Object.getOwnPropertyDescriptor(prototype, name) as PropertyDescriptor;
  Serves(operation, { needs })(prototype, name, method);
  Object.defineProperty(prototype, name, method);
}
