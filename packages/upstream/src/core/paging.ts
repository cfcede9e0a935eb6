import { type Page, Problem } from '@talad/contract';
import { wireId } from './wire';

/** Gives a page that nothing else holds: a pass takes the rows out of it. */
export type FetchPage<Row> = (page: number) => Promise<Page<Row>>;

const PAGES_AHEAD = 4;

/**
 * One pass over a list, without repeats. Rows added or removed meanwhile shift the pages, so the pass
 * throws `incomplete-list` unless the total held still and the distinct rows add up to it.
 */
export async function* everyPage<Row extends { id: string }>(
  fetchPage: FetchPage<Row>,
): AsyncGenerator<Page<Row>> {
  const first = await fetchPage(1);
  // Counted from what came, since a host may cap its pages below the size asked for.
  const pages = first.items.length > 0 ? Math.ceil(first.total / first.items.length) : 1;
  const ahead = [Promise.resolve(first)];
  // As numbers, a million ids take less than half the memory.
  const seen = new Set<string | number>();
  let next = 2;
  for (let coming = ahead.shift(); coming; coming = ahead.shift()) {
    const came = await coming;
    const { items, total } = came;
    // The promises that waited for it are old to the collector by now, and would keep its rows until a full collection.
    came.items = [];
    if (total !== first.total) throw incomplete(total, seen.size);
    while (next <= pages && ahead.length < PAGES_AHEAD) {
      const page = fetchPage(next++);
      page.catch(() => {}); // It is awaited in its turn, unless the pass ends first.
      ahead.push(page);
    }
    yield { items: items.filter((row) => seen.size < seen.add(wireId(row.id)).size), total };
  }
  if (seen.size !== first.total) throw incomplete(first.total, seen.size);
}

function incomplete(expected: number, found: number): Problem {
  return new Problem('incomplete-list', { values: { expected, found } });
}

/** Runs a pass, and once more if the list shifted under it. */
export async function withSecondPass<Result>(pass: () => Promise<Result>): Promise<Result> {
  try {
    return await pass();
  } catch (error) {
    if (error instanceof Problem && error.code === 'incomplete-list') return pass();
    throw error;
  }
}

export function allRows<Row extends { id: string }>(fetchPage: FetchPage<Row>): Promise<Row[]> {
  return withSecondPass(async () => {
    const rows: Row[] = [];
    for await (const page of everyPage(fetchPage)) rows.push(...page.items);
    return rows;
  });
}

/** For the many entities that have no get-by-id: pages a list until the id turns up. */
export function findRow<Row extends { id: string }>(
  fetchPage: FetchPage<Row>,
  id: string,
): Promise<Row | undefined> {
  return withSecondPass(async () => {
    for await (const page of everyPage(fetchPage)) {
      const row = page.items.find((item) => item.id === id);
      if (row) return row;
    }
    return undefined;
  });
}
