import type { ListOperation } from '@talad/contract';
import { type DOMAttributes, useRef } from 'react';
import { prefetchList } from '../list/prefetch-list';

/** Longer than a pointer takes to cross an entry on its way to another. */
const REST_MS = 100;

/** Handlers for a menu entry, which fetch its list's first page once the pointer rests on it. */
export function useListAhead(): (path: string | undefined) => DOMAttributes<Element> {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const cancel = (): void => clearTimeout(timer.current);
  return (path) => ({
    onPointerEnter() {
      // Asking takes no more than this, and the whole operation is in the page's code.
      const list = { method: 'GET', path } as ListOperation;
      if (path) timer.current = setTimeout(() => prefetchList(list, {}), REST_MS);
    },
    onPointerLeave: cancel,
  });
}
