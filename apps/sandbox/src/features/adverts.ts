import type { Feature } from '../core/feature';

export const adverts: Feature = { name: 'adverts', schema: '' };
