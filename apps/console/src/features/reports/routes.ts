import { reports } from '@talad/contract';
import { page } from '@/kit/route';
import { reportPaths } from './paths';

const reportPage = (): Promise<typeof import('./report-page')> => import('./report-page');
const under = reports.sales.link;

export const reportRoutes = [
  ...Object.values(reports).map(({ link }) => page(link, reportPage)),
  page('/report/components/ExportPDF', reportPage, { under }),
  page(reportPaths.orders, () => import('./report-orders'), { under }),
];
