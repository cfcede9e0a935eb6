import { reportOrders, reports } from '@talad/contract';
import { LedgerSync } from '../../src';
import type { Examples } from './example';

/** An empty index, taken as whole. reports.test.ts and the benchmark, which has no `app`, load a real one. */
const withIndex = async (talad) => (await talad.app?.get(LedgerSync).adopt(), {});

export const examples: Examples = {
  ...Object.fromEntries(
    [...Object.keys(reports), ...Object.keys(reportOrders)].map((name) => [`reports.${name}`, withIndex]),
  ),
  'system.probe': () => ({ input: { service: 'product' } }),
};
