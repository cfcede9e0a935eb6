import type { Feature } from './core/feature';

export const support = {};

export const supportFeature: Feature = { operations: support };
