import { page, recordPage } from '@/kit/route';
import { packagePaths } from './paths';

export const packageRoutes = [
  page(packagePaths.list, () => import('./package-list')),
  page(packagePaths.add, () => import('./add-package'), { under: packagePaths.list }),
  recordPage(packagePaths.detail, () => import('./package-detail'), packagePaths.list),
];
