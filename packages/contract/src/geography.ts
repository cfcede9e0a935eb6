import type { Feature } from './core/feature';

export const geography = {};

export const geographyFeature: Feature = { operations: geography };
