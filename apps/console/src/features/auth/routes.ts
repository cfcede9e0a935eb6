import { page } from '@/kit/route';

export const signInRoutes = [
  page('/login', () => import('./login')),
  page('/LoginTFA', () => import('./two-factor')),
  page('/invitation', () => import('./invitation')),
];

export const passwordRoutes = [page('/changepassword', () => import('./change-password'))];
