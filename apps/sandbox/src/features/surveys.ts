import type { Feature } from '../core/feature';

export const surveys: Feature = { name: 'surveys', schema: '' };
