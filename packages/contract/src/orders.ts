import type { Feature } from './core/feature';

export const orders = {};

export const orderFeature: Feature = { operations: orders };
