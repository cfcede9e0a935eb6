import * as z from 'zod';
import { catalogueValues } from '../values/catalogue';
import { financeValues } from '../values/finance';
import { ledgerValues } from '../values/ledger';
import { marketingValues } from '../values/marketing';
import { tradeValues } from '../values/trade';

/** What the API's description leaves open. An operator overrides these in one JSON file. */
export const upstreamSettings = z.strictObject({
  ...catalogueValues,
  ...tradeValues,
  ...financeValues,
  ...marketingValues,
  ...ledgerValues,
  /** The assumed calls that may be made, each as "METHOD /path". A trial enables all. */
  enabledCalls: z.union([z.literal('all'), z.array(z.string())]).default([]),
  /** Assumed: the header that carries the API key on package calls. */
  apiKeyHeader: z
    .string()
    .regex(/^[\w-]+$/)
    .default('x-api-key'),
  /** Assumed: the values of `ResponseCode` that mean success. */
  successCodes: z.array(z.string()).min(1).default(['200']),
  /** Assumed: the most rows that one page may hold. */
  largestPage: z.int().min(1).max(1000).default(1000),
  /** For one call, from waiting its turn to the last byte of its reply. */
  deadlineMs: z.int().min(50).max(60_000).default(15_000),
  /** Calls in flight to one service, from one process. */
  concurrency: z.int().min(1).max(1000).default(32),
  /** After this many failures in a row, a service is left alone for `breakerPauseMs`. */
  breakerFailures: z.int().min(1).default(10),
  breakerPauseMs: z.int().min(1).default(3000),
});
export type UpstreamSettings = z.infer<typeof upstreamSettings>;

export type Credentials =
  | { token: string; userId: string }
  | { username: string; password: string; totpSecret?: string };

export interface UpstreamConfig {
  mainUrl: string;
  backOfficeUrl: string;
  credentials: Credentials;
  /** Sent with package calls. */
  apiKey?: string;
  /** Decrypts the fields that come with an `Iv`. */
  cipherKey?: string;
  settings: UpstreamSettings;
}
