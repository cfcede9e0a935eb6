import {
  auth,
  failureOf,
  isProblem,
  type LookupItem,
  type LookupName,
  lookups,
  type Operation,
  type RawInput,
  type Reply,
} from '@talad/contract';
import {
  MutationCache,
  QueryCache,
  QueryClient,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { showPopup } from '../popups';
import { clearStorageExceptPreferences } from '../preferences';
import { explain, request } from './client';

export const queryClient = new QueryClient({
  // The server has already retried a read, and the browser's idea of being offline is not reliable.
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
  queryCache: new QueryCache({
    onError(error, query) {
      if (leaveIfSignedOut(error) || query.meta?.quiet || isProblem(error, 'forbidden', 'not-found')) return;
      showPopup({ tone: 'error', title: explain(failureOf(error)), brief: true });
    },
  }),
  mutationCache: new MutationCache({ onError: (error) => void leaveIfSignedOut(error) }),
});

let leaving = false;

export function isLeaving(): boolean {
  return leaving;
}

/** Loads the sign-in page afresh, so that nothing of the session stays in memory. */
export function leaveForSignIn(returnTo?: string): void {
  leaving = true;
  // A draft outlives an expired session, but not a log-out.
  clearStorageExceptPreferences({ keepDrafts: returnTo !== undefined });
  location.assign(signInAddress('/login', returnTo));
}

export function signInAddress(path: string, returnTo?: string): string {
  return returnTo && returnTo !== '/' ? `${path}?next=${encodeURIComponent(returnTo)}` : path;
}

function leaveIfSignedOut(error: unknown): boolean {
  if (!isProblem(error, 'not-signed-in', 'two-factor-required')) return false;
  // Before anyone has signed in, the route guard and the sign-in pages deal with it.
  if (queryClient.getQueryData(queryFor(auth.me, {}).queryKey))
    leaveForSignIn(location.pathname + location.search);
  return true;
}

type Options<Op extends Operation> = UseQueryOptions<Reply<Op>>;

export function queryFor<Op extends Operation>(operation: Op, input: RawInput<Op>): Options<Op> {
  return {
    queryKey: [operation.path, input],
    // An audited read is not cancelled or repeated on its own, since each one is a row in the log.
    queryFn: (context) => request(operation, input, operation.audit ? {} : { signal: context.signal }),
    refetchOnWindowFocus: !operation.audit,
  };
}

export function useApi<Op extends Operation>(
  operation: Op,
  input: RawInput<Op>,
  options: Partial<Options<Op>> = {},
): UseQueryResult<Reply<Op>> {
  return useQuery({ ...queryFor(operation, input), ...options });
}

export function lookupQuery(name: LookupName): Options<typeof lookups.get> {
  return { ...queryFor(lookups.get, { name }), staleTime: 60_000, meta: { quiet: true } };
}

const NO_ITEMS: LookupItem[] = [];

/** Empty until it has loaded. */
export function useLookup(name: LookupName): LookupItem[] {
  return useQuery(lookupQuery(name)).data?.items ?? NO_ITEMS;
}
