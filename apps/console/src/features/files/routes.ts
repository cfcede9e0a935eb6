import { page } from '@/kit/route';

export const fileRoutes = [page('/files', () => import('./file-list'))];
