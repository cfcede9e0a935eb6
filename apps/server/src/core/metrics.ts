import { Histogram, Registry } from 'prom-client';

/** One for the process, which may hold both a server and a worker. */
export const registry = new Registry();

const timing = { registers: [registry], buckets: [0.005, 0.025, 0.1, 0.25, 1, 5, 15] };

export const requestSeconds = new Histogram({
  ...timing,
  name: 'talad_request_seconds',
  help: 'Requests answered, by route and status',
  labelNames: ['method', 'route', 'status'],
});

export const upstreamSeconds = new Histogram({
  ...timing,
  name: 'talad_upstream_seconds',
  help: 'Upstream calls, by service and "ok" or error code',
  labelNames: ['service', 'outcome'],
});
