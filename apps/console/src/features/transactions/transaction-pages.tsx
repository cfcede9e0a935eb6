import { transactions } from '@talad/contract';
import type { ReactElement } from 'react';
import { Page } from '@/kit/page/page';
import { TransactionTable } from './transaction-table';

function TransactionPage({ operation }: { operation: typeof transactions.payIn }): ReactElement {
  return (
    <Page title={operation.title}>
      <TransactionTable operation={operation} />
    </Page>
  );
}

export function PayIns(): ReactElement {
  return <TransactionPage operation={transactions.payIn} />;
}

export function PayOuts(): ReactElement {
  return <TransactionPage operation={transactions.payOut} />;
}
