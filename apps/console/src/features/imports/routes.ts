import { page } from '@/kit/route';
import { stockPaths } from '../stock/paths';

export const importRoutes = [
  page(stockPaths.import, () => import('./import-stock')),
  page('/product/import', () => import('./import-products')),
  page('/staff/import', () => import('./import-staff'), { under: '/staff/employee' }),
];
