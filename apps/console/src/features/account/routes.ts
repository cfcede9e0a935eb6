import { page } from '@/kit/route';

export const accountRoutes = [page('/account', () => import('./account'))];
