import type { Feature } from './core/feature';

export const sales = {};

export const salesFeature: Feature = { operations: sales };
