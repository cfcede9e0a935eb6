import { readdirSync } from 'node:fs';
import type { Examples } from '../walk/example';
import type { Client, Talad } from './talad';

// Each file in walk/ adds a feature's examples.
const examples: Examples = Object.assign(
  {},
  ...readdirSync(`${__dirname}/../walk`).map((name) => require(`../walk/${name}`).examples),
);

/** Few enough that an admin never reaches the limit on jobs, or needs a newer code. */
const EXAMPLES_PER_ADMIN = 10;

/** Gives a function that readies a successful call of any operation, by its id. */
export function useExamples(talad: Talad) {
  let shared: Client;
  let uses = 0;
  return async (id: string) => {
    if (uses++ % EXAMPLES_PER_ADMIN === 0) shared = await talad.signIn('admin');
    // These change the caller's own credentials or session.
    const admin = /^(auth|account)\./.test(id) ? await talad.signIn('admin') : shared;
    const listId = id.replace(/\.export$/, '');
    const { client = admin, input, file } = (await examples[listId]?.(talad, admin)) ?? {};
    return { client, file, input: listId === id ? input : { format: 'csv', filters: input ?? {} } };
  };
}
