import type { Feature } from '../core/feature';

export const orders: Feature = { name: 'orders', schema: '' };
