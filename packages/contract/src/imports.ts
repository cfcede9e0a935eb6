import type { Feature } from './core/feature';

export const imports = {};

export const importFeature: Feature = { operations: imports };
