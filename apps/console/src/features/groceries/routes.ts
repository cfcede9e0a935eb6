import { forward, page, recordPage } from '@/kit/route';
import { groceryPaths } from './paths';

export const groceryRoutes = [
  forward('/grocery', groceryPaths.list),
  page(groceryPaths.list, () => import('./grocery-list')),
  recordPage(groceryPaths.detail, () => import('./grocery-detail'), groceryPaths.list),
  page(groceryPaths.password, () => import('./password-reset')),
];
