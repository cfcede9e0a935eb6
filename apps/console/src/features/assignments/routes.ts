import { page, recordPage } from '@/kit/route';
import { jobPaths } from '../jobs/paths';
import { stockPaths } from '../stock/paths';

export const assignmentRoutes = [
  page(stockPaths.assign, () => import('./assign-products')),
  recordPage(jobPaths.batch, () => import('./batch-page'), jobPaths.list),
];
