import type { Feature } from '../core/feature';

export const products: Feature = { name: 'products', schema: '' };
