import type { Feature } from './core/feature';

export const products = {};

export const productFeature: Feature = { operations: products };
