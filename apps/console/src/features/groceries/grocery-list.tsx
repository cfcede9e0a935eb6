import type { ReactElement } from 'react';
import { BusinessList } from '../suppliers/business-list';

export default function GroceryList(): ReactElement {
  return <BusinessList kind="grocery" />;
}
