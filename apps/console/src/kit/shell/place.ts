import type { MenuItem } from '@talad/contract';
import { useLocation, useMatches } from 'react-router-dom';
import type { PageHandle } from '../route';
import { useMe } from '../session';

export interface Place {
  main?: MenuItem;
  sub?: MenuItem['children'][number];
}

/** Where in the menu the open page belongs. */
export function usePlace(): Place {
  const { pathname } = useLocation();
  const handle = useMatches().at(-1)?.handle as PageHandle | undefined;
  const link = (handle?.under ?? pathname).toLowerCase();
  const isHere = (item: { link: string | null }): boolean => item.link?.toLowerCase() === link;
  const main = useMe().menu.find((item) => isHere(item) || item.children.some(isHere));
  return { main, sub: main?.children.find(isHere) };
}
