import type { ReactElement } from 'react';
import { useRecordId } from '@/kit/route';
import { BusinessPage } from '../suppliers/business-detail';
import { text } from '../suppliers/text';
import { GroceryUsers } from './grocery-users';

export default function GroceryDetail(): ReactElement {
  const users = { id: 'users', label: text.users, content: <GroceryUsers businessId={useRecordId()} /> };
  return <BusinessPage kind="grocery" tabs={[users]} />;
}
