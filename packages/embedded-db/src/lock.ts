import { closeSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';

/**
 * Takes the operating system's lock on a file, which ends with the process however that ends.
 * Gives the function that releases it, or null if another process kept it for `patienceMs`.
 */
export async function lockFile(path: string, patienceMs: number): Promise<(() => void) | null> {
  const descriptor = openSync(path, 'a+', 0o600);
  const release = (): void => closeSync(descriptor);
  for (const deadline = Date.now() + patienceMs; !tryLock(descriptor); await sleep(50)) {
    if (Date.now() < deadline) continue;
    release();
    return null;
  }
  return release;
}
