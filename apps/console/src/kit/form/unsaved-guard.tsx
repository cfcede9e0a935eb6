import { type ReactNode, useEffect } from 'react';
import { useFormState } from 'react-hook-form';
import { type Location, useBlocker } from 'react-router-dom';
import { isLeaving } from '../api/queries';
import { Confirm } from '../page/confirm';
import { useText } from '../text';
import { text } from './text';

/** Passed as a navigation's state by the form that has just saved. */
export const SAVED = { saved: true };

/** Inside a Form: warns before its unsaved changes are left. */
export function UnsavedGuard(): ReactNode {
  return <LeaveGuard dirty={useFormState().isDirty} />;
}

/** With a `scope`, the page's address may change in anything but those parameters. */
export function LeaveGuard({ dirty: isDirty, scope }: { dirty: boolean; scope?: string[] }): ReactNode {
  const t = useText();
  const placeOf = ({ pathname, search }: Location): string =>
    [pathname, ...(scope ?? []).map((name) => new URLSearchParams(search).get(name))].join();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      isDirty &&
      !(scope && placeOf(currentLocation) === placeOf(nextLocation)) &&
      !(String(historyAction) !== 'POP' && nextLocation.state?.saved),
  );
  useEffect(() => {
    const warn = (event: Event): void => {
      if (isDirty && !isLeaving()) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isDirty]);
  return (
    blocker.state === 'blocked' && (
      <Confirm
        title={t(text.unsavedTitle)}
        description={t(text.unsaved)}
        label={t(text.leave)}
        cancelLabel={t(text.stay)}
        onConfirm={() => blocker.proceed()}
        onClose={() => blocker.reset()}
      />
    )
  );
}
