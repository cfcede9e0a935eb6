import { page } from '@/kit/route';

export const noticeRoutes = [page('/improvesytem', () => import('./notice-page'))];
