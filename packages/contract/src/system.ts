import * as z from 'zod';
import { both } from './core/bilingual';
import { type Failure, services } from './core/errors';
import type { Feature } from './core/feature';
import { instant, oneOf } from './core/fields';
import { get } from './core/operation';

const failure = z.custom<Failure>().nullable();
const count = z.number();

/** One pass that keeps the index up. `done` is null unless it is under way. */
const pass = z.object({
  name: z.string(),
  reach: z.string(),
  asOf: instant.nullable(),
  done: count.nullable(),
  total: count.nullable(),
  failure,
});

const status = z.object({
  version: z.string(),
  bytes: count,
  queue: z.object({ backend: z.string(), reachable: z.boolean() }),
  workers: count,
  queued: count,
  running: count,
  /** In the last day. */
  failed: count,
  sealedAt: instant.nullable(),
  unsealed: count,
  unsealedSince: instant.nullable(),
  index: z.array(pass),
  indexPaused: z.boolean(),
});

export const statusTitle = both('System status', 'สถานะระบบ');

export const system = {
  status: get('/system/status', { permission: 'system.read', reply: status }),
  /** Sends the service one light read. `ms` is null for a service that has none. */
  probe: get('/system/services/:service', {
    permission: 'system.read',
    input: z.object({ service: oneOf(services) }),
    reply: z.object({ ms: count.nullable(), failure }),
  }),
  live: get('/health/live', { permission: 'public', reply: z.object({ status: z.literal('live') }) }),
  ready: get('/health/ready', { permission: 'public', reply: z.object({ status: z.literal('ready') }) }),
  openApi: get('/openapi.json', { permission: 'signed-in', reply: z.record(z.string(), z.unknown()) }),
};

export const systemFeature: Feature = {
  operations: system,
  menu: [
    {
      id: 'status',
      order: 180,
      icon: 'settings',
      title: statusTitle,
      link: '/test',
      permission: 'system.read',
    },
  ],
};
