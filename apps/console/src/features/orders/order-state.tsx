import { orderStates } from '@talad/contract';
import type { ReactElement } from 'react';
import { CodeBadge } from '@/kit/list/code-badge';

export function OrderState({ state }: { state: string | null }): ReactElement {
  return (
    <CodeBadge
      code={state}
      labels={orderStates}
      tones={{ unpaid: 'warning', delivered: 'good', cancelled: 'bad' }}
    />
  );
}
