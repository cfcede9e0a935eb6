import type { Feature } from './core/feature';

export const stock = {};

export const stockFeature: Feature = { operations: stock };
