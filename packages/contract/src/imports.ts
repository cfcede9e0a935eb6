import type { Feature } from './core/feature';

export * from './sheets';

export const imports = {};

export const importFeature: Feature = { operations: imports };
