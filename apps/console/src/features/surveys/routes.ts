import { page, recordPage } from '@/kit/route';
import { surveyPaths } from './paths';

export const surveyRoutes = [
  page(surveyPaths.list, () => import('./survey-list')),
  page('/sales/components/ExportXLSX', () => import('./survey-list'), { under: surveyPaths.list }),
  page(surveyPaths.add, () => import('./add-survey'), { under: surveyPaths.list }),
  recordPage(surveyPaths.edit, () => import('./edit-survey'), surveyPaths.list),
];
