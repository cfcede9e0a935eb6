import { forward, page, recordPage } from '@/kit/route';
import { supplierPaths } from './paths';

export const supplierRoutes = [
  forward('/wholesale', supplierPaths.list),
  page(supplierPaths.list, () => import('./supplier-list')),
  recordPage(supplierPaths.detail, () => import('./supplier-detail'), supplierPaths.list),
];
