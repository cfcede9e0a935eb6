import type { Feature } from '../core/feature';

export const categories: Feature = { name: 'categories', schema: '' };
