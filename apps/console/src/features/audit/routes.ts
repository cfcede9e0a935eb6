import { page } from '@/kit/route';

export const auditRoutes = [page('/StaffLog', () => import('./audit-list'))];
