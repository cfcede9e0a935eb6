// A sandbox in a process of its own, which the parent can slow down, break and watch.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Intercept, startSandbox } from '@talad/sandbox';
import { tuneHeap } from '../../apps/cli/src/environment';
import { Random } from '../../apps/sandbox/src/core/random';
import { faults } from '../../apps/server/test/support/faults';

tuneHeap({ runsJobs: false });

const troubles = {
  slow: faults.slow(1500),
  down: faults.down,
  malformed: async (_, apply) => (await apply(), { status: 200, body: '{"ResponseCode": "200", "Data": [' }),
  forgetful: faults.dropReply,
  deaf: faults.dropRequest,
} satisfies Record<string, Intercept>;
export type Trouble = keyof typeof troubles;

export interface Behaviour {
  /** Added to every call, as a network would. */
  delayMs?: number;
  /** By path, a reply that is given at once, without the database. */
  fixed?: Record<string, string>;
  /** Befalls half the calls. */
  trouble?: Trouble | null;
  /** Calls under this path are never answered. */
  hung?: string | null;
}

const random = new Random('troubles');
let behaviour: Behaviour = {};
let calls = 0;

const intercept: Intercept = async (request, apply) => {
  const { delayMs, fixed, trouble, hung } = behaviour;
  calls++;
  if (delayMs) await sleep(delayMs);
  if (hung && request.url.startsWith(hung)) return new Promise(() => {});
  if (trouble && random.chance(0.5)) return troubles[trouble](request, apply);
  const body = fixed?.[request.routeOptions.url];
  return body ? { status: 200, body } : apply();
};

const { DATABASE_URL: databaseUrl, UPSTREAM_MAIN_URL } = process.env;
await startSandbox({
  databaseUrl,
  variables: process.env,
  port: Number(new URL(UPSTREAM_MAIN_URL).port),
  intercept,
});
process.on('disconnect', () => process.exit());
process.on('message', (next: Behaviour) => {
  behaviour = { ...behaviour, ...next };
  process.send(calls);
});
process.send(calls);
