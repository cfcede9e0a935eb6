import type { ComponentType } from 'react';
import { redirect, type RouteObject, useSearchParams } from 'react-router-dom';

export interface PageHandle {
  /** The menu link that this page belongs to, if not its own address. */
  under?: string;
  load?: () => Promise<unknown>;
}

const RELOAD_KEY = 'talad.reloadedAt';
const RELOAD_PAUSE_MS = 60_000;

/** A page whose code loads when it is first opened. */
export function page(
  path: string,
  load: () => Promise<{ default: ComponentType }>,
  handle: PageHandle = {},
): RouteObject {
  return {
    path,
    handle: { ...handle, load },
    lazy: async () => ({ Component: (await load().catch(reloadOnce)).default }),
  };
}

/** A detail or edit page. Without `?id=` it goes to its list. */
export function recordPage(
  path: string,
  load: () => Promise<{ default: ComponentType }>,
  list: string,
): RouteObject {
  return {
    ...page(path, load, { under: list }),
    loader: ({ request }) => (new URL(request.url).searchParams.get('id') ? null : redirect(list)),
  };
}

export function forward(path: string, to: string): RouteObject {
  return { path, element: null, loader: () => redirect(to) };
}

export function recordLink(path: string, id: string): string {
  return `${path}?id=${encodeURIComponent(id)}`;
}

export function useRecordId(): string {
  return useSearchParams()[0].get('id') ?? '';
}

/** A new release removes the old code's files. Reloading fetches the new ones; the pause prevents a loop. */
function reloadOnce(error: unknown): Promise<never> {
  if (Date.now() - Number(sessionStorage.getItem(RELOAD_KEY)) < RELOAD_PAUSE_MS) throw error;
  sessionStorage.setItem(RELOAD_KEY, String(Date.now()));
  throw Object.assign(new Error('The page’s code could not be loaded', { cause: error }), { reload: true });
}
