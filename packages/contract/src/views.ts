import type { Feature } from './core/feature';

export const views = {};

export const viewFeature: Feature = { operations: views };
