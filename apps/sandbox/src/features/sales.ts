import type { Feature } from '../core/feature';

export const sales: Feature = { name: 'sales', schema: '' };
