import type { CursorPage, ListOperation, Page } from '@talad/contract';
import { useEffect, useState } from 'react';
import { prefetchList } from './prefetch-list';

/**
 * Fetches the next page ahead once someone shows that they are paging: by reaching for the pager, which calls the
 * returned function, or by being past the first page. Doing it for every list would double upstream's load.
 */
export function useNextPage(
  operation: ListOperation,
  input: Record<string, string | undefined>,
  shown: Page<unknown> | CursorPage<unknown> | undefined,
): () => void {
  const [reached, setReached] = useState(false);
  const paging = reached || Boolean(input.page ?? input.cursor);
  const step = paging && shown && stepAfter(shown, Number(input.page ?? 1));
  const next = step ? JSON.stringify({ ...input, ...step }) : undefined;
  useEffect(() => {
    if (next) prefetchList(operation, JSON.parse(next));
  }, [operation, next]);
  return () => setReached(true);
}

function stepAfter(shown: Page<unknown> | CursorPage<unknown>, page: number): object | false {
  if ('total' in shown) return page * shown.items.length < shown.total && { page: String(page + 1) };
  return shown.next !== null && { cursor: shown.next };
}
