import { forward, page, recordPage } from '@/kit/route';
import { couponPaths } from './paths';

export const couponRoutes = [
  forward('/coupon', couponPaths.list),
  page(couponPaths.list, () => import('./coupon-list')),
  page(couponPaths.add, () => import('./add-coupon'), { under: couponPaths.list }),
  recordPage(couponPaths.detail, () => import('./coupon-detail'), couponPaths.list),
  page(couponPaths.promotions, () => import('./promotion-list')),
];
