import { page } from '@/kit/route';
import { stockPaths } from '../stock/paths';
import { importPaths } from './paths';

export const importRoutes = [
  page(stockPaths.import, () => import('./import-stock')),
  page(importPaths.products, () => import('./import-products')),
  page(importPaths.staff, () => import('./import-staff'), { under: '/staff/employee' }),
];
