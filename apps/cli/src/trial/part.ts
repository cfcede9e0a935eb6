import { once } from 'node:events';
import type { SandboxOptions } from '@talad/sandbox';
import { distFolder, report, tuneHeap } from '../environment';

// The entry of each process that a trial starts. It ends when the trial lets go of it or is killed.

interface Started {
  url?: string;
  close(): Promise<void>;
}

const parts = {
  async database(options: Promise<{ folder: string }>): Promise<Started> {
    const { startEmbeddedDatabase } = await import('@talad/embedded-db');
    return startEmbeddedDatabase((await options).folder);
  },
  async sandbox(options: Promise<SandboxOptions>): Promise<Started> {
    const { startSandbox } = await import('@talad/sandbox');
    return startSandbox(await options);
  },
  async worker(variables: Promise<Record<string, string | undefined>>): Promise<Started> {
    const { parseConfig, startWorker } = await import('@talad/server');
    return startWorker(parseConfig(await variables, { trial: true, distFolder }));
  },
};

export type PartName = keyof typeof parts;
export type PartOptions<Name extends PartName> = Awaited<Parameters<(typeof parts)[Name]>[0]>;

const CLOSE_PATIENCE_MS = 5000;
let started: Started | undefined;

function stop(): void {
  setTimeout(() => process.exit(1), CLOSE_PATIENCE_MS);
  void Promise.allSettled([started?.close()]).then(() => process.exit(0));
  started = undefined;
}

// A terminal sends these to the whole group; the trial then stops its parts in the right order.
for (const signal of ['SIGINT', 'SIGHUP']) process.on(signal, () => {});
process.once('SIGTERM', () => process.disconnect()).once('disconnect', stop);
if (!process.connected) process.exit(0);

const options = once(process, 'message').then(([message]) => message as never);
const name = process.argv[2] as PartName;
tuneHeap({ runsJobs: name === 'worker' });
parts[name](options).then((part) => {
  started = part;
  process.send?.(part.url ?? '', () => {});
}, report);
