import type { Page, PageQuery } from '@talad/contract';
import { compareThai, foldForMatching } from '@talad/thai';

/** One page of a list that upstream gives whole. `q` matches any part of a row's texts. Unsorted, it keeps its order. */
export function pageOfRows<Row extends { id: string }>(
  rows: Row[],
  { q, sort, page, pageSize }: PageQuery,
  textsOf: (row: Row) => (string | null | undefined)[],
): Page<Row> {
  const wanted = foldForMatching(q ?? '');
  const matches = rows.filter(
    (row) => !wanted || textsOf(row).some((text) => text && foldForMatching(text).includes(wanted)),
  );
  if (sort) {
    const field = sort.replace('-', '') as keyof Row;
    const direction = sort.startsWith('-') ? -1 : 1;
    matches.sort((a, b) => direction * (compare(a[field], b[field]) || compareThai(a.id, b.id)));
  }
  return { items: matches.slice((page - 1) * pageSize, page * pageSize), total: matches.length };
}

function compare(a: unknown, b: unknown): number {
  if (typeof a === 'string' || typeof b === 'string')
    return compareThai((a ?? '') as string, (b ?? '') as string);
  return Number(a ?? 0) - Number(b ?? 0);
}
