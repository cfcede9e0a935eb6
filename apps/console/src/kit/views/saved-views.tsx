import type { ListOperation } from '@talad/contract';
import type { ReactNode } from 'react';
import type { ListTable } from '../list/use-list-table';

export function SavedViews(_: {
  operation: ListOperation;
  table: ListTable;
  filters: Record<string, string | undefined>;
}): ReactNode {
  return null;
}
