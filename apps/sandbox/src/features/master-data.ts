import type { Feature } from '../core/feature';

export const masterData: Feature = { name: 'master-data', schema: '' };
