import type { Feature } from '../core/feature';

export const stock: Feature = { name: 'stock', schema: '' };
