import type { Feature } from './core/feature';

export const adverts = {};

export const advertFeature: Feature = { operations: adverts };
