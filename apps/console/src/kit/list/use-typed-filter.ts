import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useNavigation } from 'react-router-dom';
import { useListQuery } from './use-list-query';

const TYPING_PAUSE_MS = 200;

/**
 * A box whose text reaches the address after a pause in typing, and follows the address when that changes
 * from elsewhere. `read` gives the filter's value for a text, or null while the text is not usable.
 */
export function useTypedFilter(
  name: string,
  read: (typed: string) => string | null = (typed) => typed.trim(),
): [string, (typed: string) => void] {
  const { values, set } = useListQuery();
  const applied = values[name] ?? '';
  const [state, setState] = useState({ typed: applied, seen: applied, sent: applied });
  if (state.seen !== applied)
    setState({ typed: state.sent === applied ? state.typed : applied, seen: applied, sent: applied });

  const { pathname } = useLocation();
  const leaving = (useNavigation().location?.pathname ?? pathname) !== pathname;
  const apply = useEffectEvent(() => {
    const value = read(state.typed);
    if (leaving || value === null || value === state.sent) return;
    setState((current) => ({ ...current, sent: value }));
    set({ [name]: value }, { replace: true });
  });
  useEffect(() => {
    const timer = setTimeout(apply, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [state.typed]);

  return [state.typed, (typed) => setState({ ...state, typed })];
}
