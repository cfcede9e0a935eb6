import type { Feature } from './core/feature';

export const packages = {};

export const packageFeature: Feature = { operations: packages };
