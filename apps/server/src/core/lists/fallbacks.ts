import type { ListOperation, Operation, Page, PageQuery, RowOf } from '@talad/contract';

/** Gives nothing while the index holds no whole copy. */
type Reader<Row> = (query: PageQuery) => Promise<(Page<Row> & { asOf: string }) | undefined>;

/** Lists that a screen can still read, from the index, while upstream is down. Jobs never do. */
export class Fallbacks {
  private readonly readers = new Map<Operation, Reader<unknown>>();

  define<List extends ListOperation>(list: List, reader: Reader<RowOf<List>>): void {
    this.readers.set(list, reader);
  }

  /** The index knows `q` and paging alone, and rows that ignored any other filter would be wrong. */
  async answer(operation: Operation, given: unknown): Promise<object | undefined> {
    const read = this.readers.get(operation);
    if (!read) return undefined;
    const { q, page, pageSize, ...others } = operation.input.parse(given) as PageQuery;
    const kept =
      Object.values(others).every((value) => value === undefined) && (await read({ q, page, pageSize }));
    return kept ? (operation.reply.parse(kept) as object) : undefined;
  }
}
