import type { Feature } from './core/feature';

export const coupons = {};

export const couponFeature: Feature = { operations: coupons };
