import { auth, isProblem, type Me, type Operation, routeOf } from '@talad/contract';
import { createContext, use, useEffect } from 'react';
import { type LoaderFunctionArgs, redirect } from 'react-router-dom';
import { request } from './api/client';
import { leaveForSignIn, queryClient, queryFor, signInAddress, useApi } from './api/queries';
import { useAction } from './api/use-action';
import { words } from './words';

const CHECK_MS = 60_000;
const meOptions = { staleTime: CHECK_MS, meta: { quiet: true } };

/** The route guard. It asks the server, and remembers the page that was wanted. */
export async function requireSession({ request: { url } }: LoaderFunctionArgs): Promise<Response | null> {
  try {
    await queryClient.ensureQueryData({ ...queryFor(auth.me, {}), ...meOptions });
    return null;
  } catch (error) {
    if (!isProblem(error, 'not-signed-in', 'two-factor-required')) throw error;
    const { pathname, search } = new URL(url);
    return redirect(
      signInAddress(error.code === 'not-signed-in' ? '/login' : '/LoginTFA', pathname + search),
    );
  }
}

/** A context, since a list has a button in each row that asks, and a query for each would be slow. */
export const MeContext = createContext<Me | undefined>(undefined);

export function useMe(): Me {
  return use(MeContext) as Me;
}

/** Decides only what is shown. The server decides what is done. */
export function useCan(): (what: Operation | Operation['permission']) => boolean {
  const { permissions, disabled } = useMe();
  return (what) => {
    if (typeof what !== 'string' && routeOf(what) in disabled) return false;
    const permission = typeof what === 'string' ? what : what.permission;
    return permission === 'signed-in' || permissions.includes(permission);
  };
}

/** Notices an ended session or changed roles, and counts typing in a long form as activity. */
export function useSessionWatch(): Me | undefined {
  const { data } = useApi(
    auth.me,
    {},
    { ...meOptions, refetchInterval: CHECK_MS, refetchIntervalInBackground: true },
  );
  useEffect(() => {
    let lastSent = Date.now();
    const onInput = (): void => {
      if (Date.now() - lastSent < CHECK_MS) return;
      lastSent = Date.now();
      request(auth.me, {}).catch(() => {}); // The check above reports whatever is wrong.
    };
    const listening = new AbortController();
    for (const event of ['keydown', 'pointerdown'])
      addEventListener(event, onInput, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return data;
}

export function useLogOut(): () => void {
  const { mutate } = useAction(auth.logout, { failure: words.logOut, refresh: false });
  return () => mutate({}, { onSuccess: () => leaveForSignIn() });
}
