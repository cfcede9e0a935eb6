import { page, recordPage } from '@/kit/route';
import { orderPaths } from './paths';

export const orderRoutes = [
  page(orderPaths.list, () => import('./order-list')),
  page('/order/components/ExportXLSX', () => import('./order-list'), { under: orderPaths.list }),
  recordPage(orderPaths.detail, () => import('./order-detail'), orderPaths.list),
];
