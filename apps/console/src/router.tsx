import { createBrowserRouter } from 'react-router-dom';
import { auditRoutes } from './features/audit/routes';
import { accountRoutes, signInRoutes } from './features/auth/routes';
import { brandRoutes } from './features/brands/routes';
import { fileRoutes } from './features/files/routes';
import { supplierRoutes } from './features/suppliers/routes';
import { requireSession } from './kit/session';
import { NotFoundPage, RouteErrorPage } from './kit/shell/error-pages';
import { FirstPage } from './kit/shell/first-page';
import { EmptyLayout, SessionLayout } from './kit/shell/layouts';
import { Shell } from './kit/shell/shell';

const pages = [
  ...accountRoutes,
  ...auditRoutes,
  ...brandRoutes,
  ...fileRoutes,
  ...supplierRoutes,
  { index: true, Component: FirstPage },
  { path: '*', Component: NotFoundPage },
];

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
