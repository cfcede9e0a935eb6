import type { Feature } from '../core/feature';

export const groceries: Feature = { name: 'groceries', schema: '' };
