import type { Feature } from '../core/feature';

export const support: Feature = { name: 'support', schema: '' };
