import type { Feature } from './core/feature';

export const alcohol = {};

export const alcoholFeature: Feature = { operations: alcohol };
