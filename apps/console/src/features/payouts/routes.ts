import { page, recordPage } from '@/kit/route';
import { payoutPaths } from './paths';

export const payoutRoutes = [
  page(payoutPaths.overview, () => import('./finance-overview')),
  page(payoutPaths.list, () => import('./payouts-page')),
  recordPage(payoutPaths.batch, () => import('./batch-page'), payoutPaths.list),
];
