import { stock } from '@talad/contract';
import type { ReactElement } from 'react';
import { useRecordId } from '@/kit/route';
import { useCan } from '@/kit/session';
import { StockTable } from '../stock/stock-table';
import { BusinessPage } from './business-detail';
import { BusinessUsers } from './business-users';
import { text } from './text';

export default function SupplierDetail(): ReactElement {
  const id = useRecordId();
  const users = {
    id: 'users',
    label: text.users,
    content: <BusinessUsers kind="supplier" businessId={id} />,
  };
  const carried = useCan()(stock.list) && {
    id: 'stock',
    label: stock.list.title,
    content: <StockTable key={id} supplierId={id} />,
  };
  return <BusinessPage kind="supplier" tabs={[users, carried]} />;
}
