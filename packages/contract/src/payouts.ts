import type { Feature } from './core/feature';

export const payouts = {};

export const payoutFeature: Feature = { operations: payouts };
