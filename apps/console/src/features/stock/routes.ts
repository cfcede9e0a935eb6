import { page, recordPage } from '@/kit/route';
import { supplierPaths } from '../suppliers/paths';
import { stockPaths } from './paths';

export const stockRoutes = [
  page(stockPaths.list, () => import('./stock-page')),
  recordPage(stockPaths.edit, () => import('./stock-page'), supplierPaths.list),
];
