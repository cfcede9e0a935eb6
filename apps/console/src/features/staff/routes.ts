import { forward, page, recordPage } from '@/kit/route';
import { staffPaths } from './paths';

export const staffRoutes = [
  forward('/staff', staffPaths.list),
  page(staffPaths.list, () => import('./staff-list')),
  recordPage(staffPaths.detail, () => import('./staff-detail'), staffPaths.list),
  page(staffPaths.positions, () => import('./position-list')),
];
