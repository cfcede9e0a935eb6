import { page } from '@/kit/route';
import { jobPaths } from './paths';

export const jobRoutes = [page(jobPaths.list, () => import('./job-list'))];
