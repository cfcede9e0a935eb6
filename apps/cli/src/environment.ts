import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';

/** Every built file stands in dist/node. */
export const distFolder = fileURLToPath(new URL('..', import.meta.url));

/** A problem that the person at the terminal can put right. */
export class UsageError extends Error {
  override name = 'ConfigError';
}

/** Naming a real host is what ends a trial: from then on nothing is generated or assumed. */
export function isProduction(): boolean {
  return Boolean(process.env.UPSTREAM_MAIN_URL || process.env.UPSTREAM_BACK_OFFICE_URL);
}

export function report(error: unknown): never {
  const { name, code, message, port } = error as NodeJS.ErrnoException & { port?: number };
  if (code === 'EADDRINUSE')
    console.error(`Port ${port} is in use. Stop what is using it, or set PORT to another.`);
  else console.error(name === 'ConfigError' || code === 'EACCES' ? message : error);
  process.exit(1);
}

const STOP_PATIENCE_MS = 20_000;

/** Calls `stop` once, on Ctrl-C or a request to end, and then exits. */
export function stopOnSignal(stop: () => Promise<unknown>): (exitCode?: number) => void {
  let stopping = false;
  const end = (exitCode = 0): void => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), STOP_PATIENCE_MS);
    stop().then(() => process.exit(exitCode), report);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => end());
  if (process.env.npm_lifecycle_event) {
    // npm passes a signal only to the shell between us, which dies without passing it on.
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && end(), 250).unref();
  }
  return end;
}

/** Must be called before the server loads, which is when the heap's first limit is set. */
export function tuneHeap({ runsJobs }: { runsJobs: boolean }): void {
  // Under load V8 guesses that rows live long, and then makes them where they are dear to collect.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // With memory to spare, it lets the heap grow to four times what is in use, and exports would fill that with garbage.
  if (runsJobs) setFlagsFromString('--heap-growing-percent=40');
}
