import { resourceRoutes } from '@/kit/resource/routes';

export const categoryRoutes = [
  ...resourceRoutes(
    '/master-data/category',
    'Category',
    async () => (await import('./screens')).categoryScreens,
  ),
  ...resourceRoutes(
    '/master-data/sub-category',
    'SubCategory',
    async () => (await import('./screens')).subCategoryScreens,
  ),
];
