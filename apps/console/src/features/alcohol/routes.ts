import { page } from '@/kit/route';

export const alcoholRoutes = [
  page('/wholesale/document', async () => ({ default: (await import('./approvals')).SupplierApprovals })),
  page('/grocery/document', async () => ({ default: (await import('./approvals')).GroceryApprovals })),
];
