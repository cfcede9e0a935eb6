import type { ListOperation } from '@talad/contract';
import { queryClient, queryFor } from '../api/queries';

type Input = Record<string, string | undefined>;

/** A page that was fetched ahead no longer ago than this is not asked for again when it is shown. */
export const FRESH_MS = 2000;

/** An audited list is never fetched ahead, since each read is a row in the log. */
export function prefetchList(operation: ListOperation, input: Input): void {
  if (!operation.audit)
    void queryClient.prefetchQuery({
      ...queryFor(operation, input),
      staleTime: FRESH_MS,
      meta: { quiet: true },
    });
}

/** Of the values in the address, those that a list takes. */
export function inputFrom(operation: ListOperation, values: Input): Input {
  return Object.fromEntries(
    Object.entries(values).filter(([name]) => Object.hasOwn(operation.input.shape, name)),
  );
}
