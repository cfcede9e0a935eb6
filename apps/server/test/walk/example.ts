import type { Client, Talad } from '../support/talad';

export interface Example {
  input?: object;
  file?: Buffer;
  /** By default, a new admin. */
  client?: Client;
}

/** By operation id, how to call it successfully. An operation that takes no input needs no entry. */
export type Examples = Record<string, (talad: Talad, admin: Client) => Promise<Example> | Example>;
