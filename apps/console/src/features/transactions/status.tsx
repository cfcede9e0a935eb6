import type { LookupItem, Transaction } from '@talad/contract';
import type { ReactNode } from 'react';
import { useLookup } from '@/kit/api/queries';
import { type Phrase, useText } from '@/kit/text';
import { Badge } from '@/kit/ui/badge';

/** Upstream names a status in Thai alone. A code that is made of words, such as ON_HOLD, serves as its English. */
export function statusName(code: string | null, title: string): Phrase {
  const words = /^[A-Z_]{4,}$/.test(code ?? '') && code?.replaceAll('_', ' ');
  return { en: words ? words.charAt(0) + words.slice(1).toLowerCase() : title, th: title };
}

export function useStatuses(): LookupItem[] {
  const t = useText();
  return useLookup('transaction-statuses').map((item) => ({
    ...item,
    name: t(statusName(item.id, item.name)),
  }));
}

export function Status({
  of: { statusCode, status },
}: {
  of: Pick<Transaction, 'statusCode' | 'status'>;
}): ReactNode {
  const t = useText();
  return status && <Badge title={status}>{t(statusName(statusCode, status))}</Badge>;
}
