import type { Feature } from '../core/feature';

export const packages: Feature = { name: 'packages', schema: '' };
