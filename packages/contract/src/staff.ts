import type { Feature } from './core/feature';

export const staff = {};

export const staffFeature: Feature = { operations: staff };
