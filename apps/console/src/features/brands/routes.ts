import { page, recordPage } from '@/kit/route';
import { brandPaths } from './paths';

export const brandRoutes = [
  page(brandPaths.list, () => import('./brand-list')),
  page(brandPaths.add, () => import('./add-brand'), { under: brandPaths.list }),
  recordPage(brandPaths.edit, () => import('./edit-brand'), brandPaths.list),
];
