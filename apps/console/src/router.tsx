import { createBrowserRouter } from 'react-router-dom';
import { accountRoutes } from './features/account/routes';
import { advertRoutes } from './features/adverts/routes';
import { alcoholRoutes } from './features/alcohol/routes';
import { assignmentRoutes } from './features/assignments/routes';
import { auditRoutes } from './features/audit/routes';
import { passwordRoutes, signInRoutes } from './features/auth/routes';
import { brandRoutes } from './features/brands/routes';
import { categoryRoutes } from './features/categories/routes';
import { couponRoutes } from './features/coupons/routes';
import { dashboardRoutes } from './features/dashboard/routes';
import { fileRoutes } from './features/files/routes';
import { geographyRoutes } from './features/geography/routes';
import { groceryRoutes } from './features/groceries/routes';
import { helpRoutes } from './features/help/routes';
import { importRoutes } from './features/imports/routes';
import { jobRoutes } from './features/jobs/routes';
import { masterDataRoutes } from './features/master-data/routes';
import { menuRoutes } from './features/menus/routes';
import { noticeRoutes } from './features/notices/routes';
import { orderRoutes } from './features/orders/routes';
import { packageRoutes } from './features/packages/routes';
import { payoutRoutes } from './features/payouts/routes';
import { productRoutes } from './features/products/routes';
import { reportRoutes } from './features/reports/routes';
import { roleRoutes } from './features/roles/routes';
import { salesRoutes } from './features/sales/routes';
import { scheduleRoutes } from './features/schedules/routes';
import { staffRoutes } from './features/staff/routes';
import { stockRoutes } from './features/stock/routes';
import { supplierRoutes } from './features/suppliers/routes';
import { supportRoutes } from './features/support/routes';
import { surveyRoutes } from './features/surveys/routes';
import { systemRoutes } from './features/system/routes';
import { transactionRoutes } from './features/transactions/routes';
import { prefetchPages } from './kit/prefetch-pages';
import { requireSession } from './kit/session';
import { NotFoundPage, RouteErrorPage } from './kit/shell/error-pages';
import { EmptyLayout, SessionLayout } from './kit/shell/layouts';
import { Shell } from './kit/shell/shell';

const pages = [
  ...passwordRoutes,
  ...auditRoutes,
  ...brandRoutes,
  ...fileRoutes,
  ...supplierRoutes,
  ...staffRoutes,
  ...roleRoutes,
  ...menuRoutes,
  ...accountRoutes,
  ...supportRoutes,
  ...categoryRoutes,
  ...masterDataRoutes,
  ...geographyRoutes,
  ...productRoutes,
  ...groceryRoutes,
  ...alcoholRoutes,
  ...stockRoutes,
  ...assignmentRoutes,
  ...importRoutes,
  ...surveyRoutes,
  ...salesRoutes,
  ...orderRoutes,
  ...transactionRoutes,
  ...payoutRoutes,
  ...scheduleRoutes,
  ...couponRoutes,
  ...packageRoutes,
  ...advertRoutes,
  ...noticeRoutes,
  ...helpRoutes,
  ...jobRoutes,
  ...dashboardRoutes,
  ...reportRoutes,
  ...systemRoutes,
  { path: '*', Component: NotFoundPage },
];

prefetchPages(pages);

export const router = createBrowserRouter([
  {
    errorElement: (
      <EmptyLayout>
        <RouteErrorPage />
      </EmptyLayout>
    ),
    hydrateFallbackElement: <EmptyLayout />,
    children: [
      { Component: SessionLayout, children: signInRoutes },
      {
        Component: Shell,
        loader: requireSession,
        children: [{ ErrorBoundary: RouteErrorPage, children: pages }],
      },
    ],
  },
]);
