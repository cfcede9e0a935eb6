import { page, recordPage } from '@/kit/route';
import { rolePaths } from './paths';

export const roleRoutes = [
  page(rolePaths.matrix, () => import('./role-matrix')),
  page(rolePaths.add, () => import('./add-role'), { under: rolePaths.matrix }),
  recordPage(rolePaths.edit, () => import('./edit-role'), rolePaths.matrix),
];
