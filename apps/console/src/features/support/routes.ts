import { page } from '@/kit/route';

export const supportRoutes = [page('/support', () => import('./support-list'))];
