import * as z from 'zod';

/** What the API's description leaves open. An operator overrides these in one JSON file. */
export const upstreamSettings = z.strictObject({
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

export type Credentials = { token: string } | { username: string; password: string; totpSecret?: string };

export interface UpstreamConfig {
  mainUrl: string;
  backOfficeUrl: string;
  credentials: Credentials;
  settings: UpstreamSettings;
}
