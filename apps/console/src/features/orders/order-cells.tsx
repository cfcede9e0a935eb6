import { type Order, orderStates } from '@talad/contract';
import type { ReactElement } from 'react';
import { CodeBadge } from '@/kit/list/code-badge';
import { RowLink } from '@/kit/list/rows';
import { orderLink } from './paths';

export const orderCells = {
  orderNo: ({ id, orderNo, placedAt }: Order): ReactElement => (
    <RowLink to={orderLink(id, placedAt, orderNo)}>{orderNo ?? id}</RowLink>
  ),
  state: ({ state }: Order): ReactElement => (
    <CodeBadge
      code={state}
      labels={orderStates}
      tones={{ unpaid: 'warning', delivered: 'good', cancelled: 'bad' }}
    />
  ),
};
