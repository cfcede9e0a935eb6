import type { Feature } from './core/feature';

export const transactions = {};

export const transactionFeature: Feature = { operations: transactions };
