import type { Feature } from '../core/feature';

export const coupons: Feature = { name: 'coupons', schema: '' };
