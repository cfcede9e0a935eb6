import type { Feature } from '../core/feature';

export const alcohol: Feature = { name: 'alcohol', schema: '' };
