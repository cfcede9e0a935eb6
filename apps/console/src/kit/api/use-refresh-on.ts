import type { Operation } from '@talad/contract';
import { useEffect, useRef } from 'react';
import { queryClient } from './queries';

/** Reads an operation again, or else everything on screen, when a value that is being polled changes. */
export function useRefreshOn(value: string | undefined, operation?: Operation): void {
  const last = useRef(value);
  useEffect(() => {
    if (last.current !== undefined && last.current !== value)
      void queryClient.invalidateQueries(operation && { queryKey: [operation.path] });
    last.current = value;
  }, [value, operation]);
}
