import { page } from '@/kit/route';

export const systemRoutes = [page('/test', () => import('./status-page'))];
