import type { Feature } from './core/feature';

export const masterData = {};

export const masterDataFeature: Feature = { operations: masterData };
