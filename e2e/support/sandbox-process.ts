// A sandbox in a process of its own, which the parent can slow down, break and watch.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Intercept, startSandbox } from '@talad/sandbox';

export interface Behaviour {
  /** Added to every call, as a network would. */
  delayMs?: number;
  /** By path, a reply that is given at once, without the database. */
  fixed?: Record<string, string>;
}

let behaviour: Behaviour = {};
let calls = 0;

const intercept: Intercept = async (request, apply) => {
  calls++;
  if (behaviour.delayMs) await sleep(behaviour.delayMs);
  const body = behaviour.fixed?.[request.routeOptions.url];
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
