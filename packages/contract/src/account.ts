import type { Feature } from './core/feature';

export const account = {};

export const accountFeature: Feature = { operations: account };
