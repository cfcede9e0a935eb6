import { type Operation, routeOf, type Service } from '@talad/contract';
import type { ReactNode } from 'react';
import { explain } from '../api/client';
import { useMe } from '../session';
import { defineText, useText } from '../text';
import { Alert } from '../ui/alert';

const text = defineText('disabled', { readOnly: ['Read-only.', 'อ่านได้อย่างเดียว'] });

export function useDisabledService(operations: Operation[]): Service | undefined {
  const { disabled } = useMe();
  return operations.map((operation) => disabled[routeOf(operation)] as Service | undefined).find(Boolean);
}

/** Says why a screen cannot change anything, when these operations need an assumed call that is off. */
export function DisabledNotice({ operations }: { operations: Operation[] }): ReactNode {
  const t = useText();
  const service = useDisabledService(operations);
  return (
    service && (
      <Alert tone="note">
        <b className="font-medium text-foreground">{t(text.readOnly)}</b>{' '}
        {explain({ code: 'call-disabled', service })}
      </Alert>
    )
  );
}
