import type { Tab } from '@/kit/page/tabs';

export function useTransactionsTab(_party: { supplierId: string } | { groceryId: string }): Tab | false {
  return false;
}
