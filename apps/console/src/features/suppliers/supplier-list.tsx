import type { ReactElement } from 'react';
import { BusinessList } from './business-list';

export default function SupplierList(): ReactElement {
  return <BusinessList kind="supplier" />;
}
