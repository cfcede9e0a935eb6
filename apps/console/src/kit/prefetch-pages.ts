import { matchRoutes, type RouteObject } from 'react-router-dom';
import type { PageHandle } from './route';

/** Starts loading a page's code as soon as a link to it is pointed at or focused. */
export function prefetchPages(routes: RouteObject[]): void {
  const prefetch = ({ target }: Event): void => {
    const link = target instanceof Element ? target.closest('a') : null;
    if (link?.origin !== location.origin) return;
    const handle = matchRoutes(routes, link.pathname)?.at(-1)?.route.handle as PageHandle | undefined;
    // A failure is met again, and dealt with, if the link is followed.
    handle?.load?.().catch(() => {});
  };
  for (const event of ['pointerover', 'focusin']) addEventListener(event, prefetch);
}
