import type { Feature } from '../core/feature';

export const staff: Feature = { name: 'staff', schema: '' };
