import { page } from '@/kit/route';

export const menuRoutes = [page('/Menu', () => import('./menu-list'))];
