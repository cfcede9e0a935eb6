import { page } from '@/kit/route';

export const salesRoutes = [page('/sales', () => import('./store-counts'))];
