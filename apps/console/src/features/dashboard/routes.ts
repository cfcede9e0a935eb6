import { page } from '@/kit/route';

export const dashboardRoutes = ['/', '/dashboard'].map((path) =>
  page(path, () => import('./dashboard'), { under: '/dashboard' }),
);
