import type { Page, PageQuery } from '@talad/contract';
import { allRows, type Trace, type UpstreamCall } from '@talad/upstream';
import type * as z from 'zod';
import type { Upstream } from '../upstream/upstream';
import { pageOfRows } from './whole-list';

/** One page of a list that upstream pages but cannot search. Only a search reads the whole of it. */
export async function searchedPage<Query extends PageQuery, Row extends { id: string }>(
  upstream: Upstream,
  call: UpstreamCall<Query, z.ZodType, z.ZodType<Page<Row>>>,
  query: NoInfer<Query>,
  trace: Trace,
  textsOf: (row: Row) => (string | null)[],
): Promise<Page<Row>> {
  if (!query.q) return upstream.send(call, query, trace);
  return pageOfRows(await allRows(upstream.pages(call, query, trace)), query, textsOf);
}
