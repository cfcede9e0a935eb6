import type { Feature } from './core/feature';

export const categories = {};

export const categoryFeature: Feature = { operations: categories };
