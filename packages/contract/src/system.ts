import * as z from 'zod';
import type { Feature } from './core/feature';
import { get } from './core/operation';

export const system = {
  live: get('/health/live', { permission: 'public', reply: z.object({ status: z.literal('live') }) }),
  ready: get('/health/ready', { permission: 'public', reply: z.object({ status: z.literal('ready') }) }),
  openApi: get('/openapi.json', { permission: 'signed-in', reply: z.record(z.string(), z.unknown()) }),
};

export const systemFeature: Feature = { operations: system };
