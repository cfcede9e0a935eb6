import { transactions } from '@talad/contract';
import type { Tab } from '@/kit/page/tabs';
import { useCan } from '@/kit/session';
import { TransactionTable } from './transaction-table';

/** One supplier's or grocery's transactions, for those who may read them. */
export function useTransactionsTab(party: { supplierId: string } | { groceryId: string }): Tab | false {
  const { list } = transactions;
  return (
    useCan()(list) && {
      id: 'transactions',
      label: list.title,
      content: <TransactionTable operation={list} party={party} />,
    }
  );
}
