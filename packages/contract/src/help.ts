import type { Feature } from './core/feature';

export const help = {};

export const helpFeature: Feature = { operations: help };
