import { page } from '@/kit/route';

// The server renders /Adv itself, so that a visitor's phone loads none of the console.
export const advertRoutes = [
  page('/advertise', () => import('./visit-list')),
  page('/advertise/dashboard', () => import('./visit-dashboard')),
  page('/advertise/campaigndashboard', () => import('./campaign-dashboard')),
  page('/advertise/newcampaign', () => import('./campaign-list')),
  page('/advertise/genqrcode', () => import('./qr-maker')),
];
