import type { AddressInfo } from 'node:net';
import Fastify from 'fastify';
import pg from 'pg';
import { Api, type Intercept } from './core/api';
import type { Feature, SeedSize } from './core/feature';
import { install } from './core/install';
import { ServiceAccount, type ServiceCredentials } from './core/service-account';
import { brands } from './features/brands';
import { geography } from './features/geography';
import { images } from './features/images';
import { suppliers } from './features/suppliers';

/** Each comes after those whose tables it refers to. */
const features: Feature[] = [images, geography, brands, suppliers];

export interface SandboxOptions {
  databaseUrl: string;
  credentials: ServiceCredentials;
  host?: string;
  port?: number;
  /** Where browsers reach its images, if not where it listens. */
  publicUrl?: string;
  /** Lets a test watch, delay or break calls. A normal run has none. */
  intercept?: Intercept;
}

export interface RunningSandbox {
  url: string;
  close(): Promise<void>;
}

/** Serves both upstream hosts on one port, after seeding any feature that its database lacks. */
export async function startSandbox(options: SandboxOptions): Promise<RunningSandbox> {
  const pool = new pg.Pool({ connectionString: options.databaseUrl });
  pool.on('error', () => {}); // An idle connection that breaks is replaced when next needed.
  await install(pool, features);

  const http = Fastify({ forceCloseConnections: true, bodyLimit: 20 * 2 ** 20 });
  const account = new ServiceAccount(options.credentials);
  const api = new Api(http, pool, (token) => account.accepts(token), options.intercept);
  account.serve(api);
  for (const feature of features) feature.serve?.(api);

  await http.listen({ host: options.host ?? '127.0.0.1', port: options.port ?? 0 });
  const url = `http://127.0.0.1:${(http.server.address() as AddressInfo).port}`;
  api.origin = new URL(options.publicUrl ?? url).origin;
  return {
    url,
    async close() {
      await http.close();
      await pool.end();
    },
  };
}

/** Replaces everything in the sandbox with fresh made-up data. Talad's own tables are not touched. */
export async function seedSandbox(databaseUrl: string, size: SeedSize): Promise<void> {
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 1 });
  try {
    await install(pool, features, size);
  } finally {
    await pool.end();
  }
}
