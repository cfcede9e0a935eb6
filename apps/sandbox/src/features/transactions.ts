import type { Feature } from '../core/feature';

export const transactions: Feature = { name: 'transactions', schema: '' };
