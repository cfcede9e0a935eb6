import { groceries, suppliers } from '@talad/contract';
import { groceryPaths } from '../groceries/paths';
import { supplierPaths } from './paths';
import { text } from './text';

/** What sets suppliers and groceries apart, for the screens that serve both. */
export const kinds = {
  supplier: {
    operations: suppliers,
    paths: supplierPaths,
    label: text.supplier,
    businessTypes: 'supplier-business-types',
  },
  grocery: {
    operations: groceries,
    paths: groceryPaths,
    label: text.grocery,
    businessTypes: 'grocery-business-types',
  },
} as const;
