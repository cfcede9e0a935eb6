import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { Problem } from '@talad/contract';
import type { ZxcvbnFactory } from '@zxcvbn-ts/core';

// The library's default algorithm is argon2id. These are the costs that OWASP lists for it.
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
/** On zxcvbn's scale of 0 to 4: at least 10^8 guesses. */
const LEAST_SCORE = 3;

let decoy: Promise<string> | undefined;
let estimator: Promise<ZxcvbnFactory> | undefined;

export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFC'), COSTS);
}

/** Does the same work when there is no hash, so that timing does not tell which accounts exist. */
export async function isPassword(given: string, passwordHash: string | null | undefined): Promise<boolean> {
  const fallback = await (decoy ??= hashPassword(randomUUID()));
  return verify(passwordHash ?? fallback, given.normalize('NFC'));
}

export async function hashNewPassword(
  password: string,
  { username, name }: { username: string; name: string },
): Promise<string> {
  const { score } = (await (estimator ??= loadEstimator())).check(password, [
    username,
    name,
    'talad',
    'ตลาด',
  ]);
  if (score < LEAST_SCORE) throw Problem.field('newPassword', 'common-password');
  return hashPassword(password);
}

/** Loaded when first needed: its word lists are large, and passwords are rarely set. */
async function loadEstimator(): Promise<ZxcvbnFactory> {
  const [core, common] = await Promise.all([import('@zxcvbn-ts/core'), import('@zxcvbn-ts/language-common')]);
  // The limits keep one check from holding up other requests.
  return new core.ZxcvbnFactory({
    dictionary: common.dictionary,
    graphs: common.adjacencyGraphs,
    maxLength: 64,
    l33tMaxSubstitutions: 10,
  });
}
