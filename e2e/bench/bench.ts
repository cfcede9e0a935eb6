import { addressOf, type Operation } from '@talad/contract';
import autocannon from 'autocannon';
import type { Client } from '../../apps/server/test/support/client';
import type { Cluster } from '../support/cluster';
import { cpuMs, familyCpuMs, watchMemory } from './usage';

export interface Options {
  size: 'small' | 'large';
  /** One short run of each case, to see that it works. */
  quick: boolean;
  /** Only the cases whose names match. */
  only: RegExp;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const round = (value: number) => Number(value.toPrecision(3));

/** What each file in cases/ is given. A case that fails is an error, never a figure. */
export class Bench {
  constructor(
    readonly talad: Cluster,
    readonly options: Options,
    readonly report: (line: { case: string } & Record<string, unknown>) => void,
  ) {}

  /** From 1 to `most`. */
  random(most: number) {
    return 1 + Math.floor(Math.random() * most);
  }

  /** Calls an operation from 32 connections, with a new input each time. */
  load(name: string, client: Client, operation: Operation, input: () => object = () => ({})) {
    return this.loadUrl(name, client.origin, {
      method: operation.method,
      headers: { cookie: client.cookie, 'content-type': 'application/json' },
      setupRequest(request) {
        const { url, body } = addressOf(operation, input());
        return { ...request, path: url, body: body && JSON.stringify(body) };
      },
    });
  }

  async loadUrl(name: string, url: string, request: autocannon.Request, doneBy = 'server') {
    if (!this.options.only.test(name)) return;
    const run = (duration) =>
      autocannon({ url, connections: 32, duration, timeout: 30, requests: [request] });
    await run(3);
    const spent = await this.watchWork(doneBy);
    const runs = [];
    for (const seconds of this.options.quick ? [3] : [10, 10, 10]) runs.push(await run(seconds));
    const failed = runs.find(({ non2xx, errors }) => non2xx || errors);
    if (failed)
      throw new Error(`${name}: ${failed.errors} errors, ${JSON.stringify(failed.statusCodeStats)}`);
    this.report({
      case: name,
      perSecond: round(median(runs.map(({ requests }) => requests.average))),
      p99Ms: median(runs.map(({ latency }) => latency.p99)),
      ...(await spent(runs.reduce((sum, { requests }) => sum + requests.total, 0))),
    });
  }

  /** Times a piece of work, and watches the process that does it. `before` readies each run, untimed. */
  async time<Ready>(
    name: string,
    work: (ready: Ready) => Promise<unknown>,
    {
      doneBy = 'worker',
      before,
      runs: count = this.options.quick ? 1 : 3,
    }: { runs?: number; doneBy?: 'server' | 'worker'; before?: (run: number) => Promise<Ready> } = {},
  ) {
    if (!this.options.only.test(name)) return;
    // A new process, so that memory left by earlier cases does not hide this one's growth.
    await this.talad.run(doneBy, doneBy === 'server' ? 'serve' : 'worker');
    const memory = watchMemory(this.talad.pidOf(doneBy));
    const runs = [];
    for (let run = 0; run < count; run++) {
      const ready = await before?.(run);
      const spent = await this.watchWork(doneBy);
      const start = performance.now();
      await work(ready);
      runs.push({ ms: Math.round(performance.now() - start), ...(await spent(1)) });
    }
    this.report({ case: name, ...runs.toSorted((a, b) => a.ms - b.ms)[runs.length >> 1], ...memory() });
  }

  /** Gives a function that tells the processor time and upstream calls since now, for each of `count` pieces of work. */
  private async watchWork(doneBy: string) {
    const read = async () => ({
      cpuMs: cpuMs(this.talad.pidOf(doneBy)),
      sandboxCpuMs: cpuMs(this.talad.pidOf('sandbox')),
      databaseCpuMs: familyCpuMs((await this.talad.db.query('SELECT pg_backend_pid() AS pid')).rows[0].pid),
      upstreamCalls: await this.talad.sandbox(),
    });
    const start = await read();
    return async (count: number) =>
      Object.fromEntries(
        Object.entries(await read()).map(([key, now]) => [key, round((now - start[key]) / count)]),
      );
  }
}
