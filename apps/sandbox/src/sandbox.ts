import type { AddressInfo } from 'node:net';
import Fastify from 'fastify';
import pg from 'pg';
import { Api, type Intercept } from './core/api';
import type { Feature, SeedSize } from './core/feature';
import { install } from './core/install';
import { sandboxKeys } from './core/keys';
import { ServiceAccount } from './core/service-account';
import { adverts } from './features/adverts';
import { alcohol } from './features/alcohol';
import { brands } from './features/brands';
import { categories } from './features/categories';
import { coupons } from './features/coupons';
import { geography } from './features/geography';
import { groceries } from './features/groceries';
import { images } from './features/images';
import { masterData } from './features/master-data';
import { notices } from './features/notices';
import { orders } from './features/orders';
import { packages } from './features/packages';
import { productListing } from './features/product-listing';
import { productNames } from './features/product-names';
import { products } from './features/products';
import { sales } from './features/sales';
import { staff } from './features/staff';
import { stock } from './features/stock';
import { suppliers } from './features/suppliers';
import { support } from './features/support';
import { surveys } from './features/surveys';
import { transactions } from './features/transactions';

/** Each comes after those whose tables it refers to. */
const features: Feature[] = [
  images,
  geography,
  brands,
  suppliers,
  staff,
  support,
  categories,
  masterData,
  products,
  productNames,
  productListing,
  groceries,
  alcohol,
  stock,
  surveys,
  sales,
  orders,
  transactions,
  coupons,
  packages,
  adverts,
  notices,
];

export interface SandboxOptions {
  databaseUrl: string;
  /** The server's UPSTREAM_ variables, which say what credentials to accept. */
  variables: Record<string, string | undefined>;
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
  const keys = sandboxKeys(options.variables);
  const pool = new pg.Pool({ connectionString: options.databaseUrl });
  pool.on('error', () => {}); // An idle connection that breaks is replaced when next needed.
  await install(pool, features);

  const http = Fastify({ forceCloseConnections: true, bodyLimit: 20 * 2 ** 20 });
  const account = new ServiceAccount(keys);
  const api = new Api(http, pool, keys, (token) => account.accepts(token), options.intercept);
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
