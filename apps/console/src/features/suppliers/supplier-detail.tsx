import type { ReactElement } from 'react';
import { useRecordId } from '@/kit/route';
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
  return <BusinessPage kind="supplier" tabs={[users]} />;
}
