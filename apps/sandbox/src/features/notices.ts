import type { Feature } from '../core/feature';

export const notices: Feature = { name: 'notices', schema: '' };
