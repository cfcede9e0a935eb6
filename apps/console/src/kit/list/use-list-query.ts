import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';

type Values = Record<string, string | undefined>;

export interface ListQuery {
  values: Values;
  /** Any change that does not name a page returns to the first. */
  set: (change: Values, options?: { replace?: boolean; state?: unknown }) => void;
}

const lastSearches = new Map<string, string>();

/** A list's address with the filters and page that it last had. */
export function lastAddressOf(path: string): string {
  return path + (lastSearches.get(path) ?? '');
}

/** Filters, sort and page live in the address, so that a link shows a colleague the same rows. */
export function useListQuery(): ListQuery {
  const [params, setParams] = useSearchParams();
  const { pathname, search } = useLocation();
  useEffect(() => void lastSearches.set(pathname, search), [pathname, search]);
  return {
    values: Object.fromEntries(params),
    set(change, options) {
      // Read from the browser, since a delayed change must not undo one made meanwhile.
      const next = {
        ...Object.fromEntries(new URLSearchParams(location.search)),
        page: undefined,
        cursor: undefined,
        ...change,
      };
      setParams(
        Object.entries(next).filter((entry): entry is [string, never] => Boolean(entry[1])),
        options,
      );
    },
  };
}
