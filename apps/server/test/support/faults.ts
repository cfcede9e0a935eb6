import { setTimeout as sleep } from 'node:timers/promises';
import type { Intercept } from '@talad/sandbox';

type Request = Parameters<Intercept>[0];
type Apply = Parameters<Intercept>[1];
type Target = { method: string; path: string };

const cut = (request: Request) => {
  request.raw.socket.destroy();
  return { status: 500, body: null };
};

/** Ways for the sandbox to misbehave. */
export const faults = {
  /** Applies the call, and loses its reply. */
  dropReply: async (request: Request, apply: Apply) => (await apply(), cut(request)),
  /** Loses the call before applying it. */
  dropRequest: async (request: Request) => cut(request),
  down: async () => ({ status: 503, body: { message: 'Down for maintenance' } }),
  refuse: (Message: string) => async () => ({
    status: 200,
    body: { ResponseCode: '400', Message, Data: null },
  }),
  answer:
    (body: unknown, status = 200) =>
    async () => ({ status, body }),
  slow: (ms: number) => async (_: Request, apply: Apply) => (await sleep(ms), apply()),
  /** Holds each call until the promise settles. */
  hold: (released: Promise<unknown>) => async (_: Request, apply: Apply) => (await released, apply()),
};

/** Watches the sandbox's calls, and breaks those that a test names by their declaration, such as `brandCalls.create`. */
export class UpstreamControl {
  requests: Request[] = [];
  private rules: { target: Target; fault: Intercept; times: number }[] = [];

  intercept: Intercept = (request, apply) => {
    this.requests.push(request);
    const rule = this.rules.find(({ target, times }) => times > 0 && isCall(request, target));
    if (!rule) return apply();
    rule.times--;
    return rule.fault(request, apply);
  };

  once(target: Target, fault: Intercept) {
    this.rules.push({ target, fault, times: 1 });
  }

  always(target: Target, fault: Intercept) {
    this.rules.push({ target, fault, times: Infinity });
  }

  received(target: Target) {
    return this.requests.filter((request) => isCall(request, target));
  }

  hasFaults() {
    return this.rules.length > 0;
  }

  reset() {
    this.rules = [];
    this.requests = [];
  }
}

function isCall(request: Request, { method, path }: Target) {
  return request.method === method && request.routeOptions.url === path;
}
