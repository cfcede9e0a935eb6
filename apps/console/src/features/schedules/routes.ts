import { page, recordPage } from '@/kit/route';
import { schedulePaths as paths } from './paths';

export const scheduleRoutes = [
  page(paths.list, () => import('./schedule-list')),
  page(paths.add, async () => ({ default: (await import('./schedule-forms')).AddSchedule }), {
    under: paths.list,
  }),
  recordPage(
    paths.edit,
    async () => ({ default: (await import('./schedule-forms')).EditSchedule }),
    paths.list,
  ),
  recordPage(paths.detail, () => import('./schedule-detail'), paths.list),
];
