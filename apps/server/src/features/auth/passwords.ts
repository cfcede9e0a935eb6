import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { Problem } from '@talad/contract';
import type { Config } from '../../core/config';
import { scoreOf } from './strength/score';

// The library's default algorithm is argon2id. These are the costs that OWASP lists for it.
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
/** On zxcvbn's scale of 0 to 4: at least 10^8 guesses. */
const LEAST_SCORE = 3;
const OUR_WORDS = ['talad', 'ตลาด', 'backoffice', 'grocery', 'wholesale', 'marketplace'];

let decoy: Promise<string> | undefined;

export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFC'), COSTS);
}

/** Does the same work when there is no hash, so that timing does not tell which accounts exist. */
export async function isPassword(given: string, passwordHash: string | null | undefined): Promise<boolean> {
  const fallback = await (decoy ??= hashPassword(randomUUID()));
  return verify(passwordHash ?? fallback, given.normalize('NFC'));
}

export async function hashNewPassword(
  config: Config,
  password: string,
  { username, name }: { username: string; name: string },
): Promise<string> {
  const words = [username, name, ...name.split(/\s+/), config.publicUrl.hostname, ...OUR_WORDS];
  if ((await scoreOf(config, { password, words })) < LEAST_SCORE)
    throw Problem.field('newPassword', 'common-password');
  return hashPassword(password);
}
