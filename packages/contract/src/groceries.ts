import type { Feature } from './core/feature';

export const groceries = {};

export const groceryFeature: Feature = { operations: groceries };
