import { type ReactNode, useEffect, useState } from 'react';
import { type FieldValues, useFormContext } from 'react-hook-form';
import { DRAFT_PREFIX } from '@/kit/preferences';
import { useMe } from '@/kit/session';
import { useText } from '@/kit/text';
import { Alert } from '@/kit/ui/alert';
import { Button } from '@/kit/ui/button';
import { text } from './text';

/** Inside a Form: keeps its values in this browser as they are typed, and brings them back, until it is saved or discarded. */
export function Draft({ name, onDiscard }: { name: string; onDiscard: () => void }): ReactNode {
  const t = useText();
  const key = useDraftKey(name);
  const { reset, subscribe } = useFormContext();
  const [kept] = useState(() => localStorage.getItem(key));
  useEffect(() => {
    if (kept) reset(JSON.parse(kept), { keepDefaultValues: true });
    return subscribe({
      formState: { values: true },
      callback: ({ values, name: changed }: { values: FieldValues; name?: string }) =>
        changed && localStorage.setItem(key, JSON.stringify(values)),
    });
  }, [key, kept, reset, subscribe]);
  return (
    kept && (
      <Alert tone="note">
        {t(text.restored)}{' '}
        <Button variant="link" className="h-auto p-0 underline" onClick={onDiscard}>
          {t(text.startAgain)}
        </Button>
      </Alert>
    )
  );
}

/** Each person's own, so that a colleague who signs in on the same phone is not shown it. */
export function useDraftKey(name: string): string {
  return `${DRAFT_PREFIX}${useMe().id}.${name}`;
}
