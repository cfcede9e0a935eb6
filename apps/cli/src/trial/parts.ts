import { fork } from 'node:child_process';
import { join } from 'node:path';
import { distFolder, UsageError } from '../environment';
import type { PartName, PartOptions } from './part';

export interface Part {
  pid: number | undefined;
  /** Gives the part's address, if it has one. */
  ready: Promise<string>;
  /** Settles when the process ends, asked to or not. */
  ended: Promise<void>;
  stop(): Promise<void>;
}

/** Starts a part of a trial in a process of its own. It loads its code while `options` is still pending. */
export function startPart<Name extends PartName>(
  name: Name,
  options: PartOptions<Name> | Promise<PartOptions<Name>>,
): Part {
  const child = fork(join(distFolder, 'node', 'part.js'), [name], {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const ended = new Promise<void>((resolve) => child.once('exit', () => resolve()));
  const ready = new Promise<string>((resolve, reject) => {
    child.once('message', (address) => resolve(address as string));
    void ended.then(() => reject(new UsageError(`The ${name} did not start.`)));
    Promise.resolve(options).then((given) => child.send(given, () => {}), reject);
  });
  ready.catch(() => {}); // Whoever needs the part awaits this.
  return {
    pid: child.pid,
    ready,
    ended,
    stop() {
      if (child.connected) child.disconnect();
      return ended;
    },
  };
}
