import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Config } from '../../../core/config';
import type { Candidate } from './worker';

/** Passwords are rarely set, so the thread and its word lists are not kept. */
const IDLE_MS = 60_000;
const inTurn = pLimit(1);
let thread: Worker | undefined;
let idle: NodeJS.Timeout | undefined;

/** How hard a password is to guess, on zxcvbn's scale of 0 to 4. */
export function scoreOf({ distFolder }: Config, candidate: Candidate): Promise<number> {
  return inTurn(async () => {
    clearTimeout(idle);
    thread ??= new Worker(join(distFolder, 'node/password-strength.js'), { execArgv: [] });
    thread.postMessage(candidate);
    try {
      const [score] = await once(thread, 'message');
      thread.unref();
      idle = setTimeout(stop, IDLE_MS).unref();
      return score as number;
    } catch (error) {
      stop();
      throw error;
    }
  });
}

function stop(): void {
  void thread?.terminate();
  thread = undefined;
}
