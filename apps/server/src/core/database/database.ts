import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { Prisma, PrismaClient } from '../../generated/client';
import { Config } from '../config';
import { Log } from '../log';
import { shared } from './together';

export { Prisma };
/** Inside a transaction use only this, and make no other call that waits: PGlite has one connection. */
export type Transaction = Prisma.TransactionClient;

@Injectable()
export class Database extends PrismaClient implements OnApplicationShutdown {
  /** For the few statements that run on every request or write, where Prisma's own work would show. */
  readonly pool: pg.Pool;
  readonly answers = shared(() =>
    this.pool.query('SELECT 1').then(
      () => true,
      () => false,
    ),
  );

  constructor(config: Config, log: Log) {
    const pool = new pg.Pool({
      connectionString: config.databaseUrl,
      // Prisma's adapter reads and writes timestamps as if the session were in UTC.
      options: '-c TimeZone=UTC',
      connectionTimeoutMillis: 10_000,
      // Off by default, when a query to a host that has vanished would wait for ever.
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    });
    pool.on('error', (error) => log.failure('An idle database connection broke', error));
    super({
      adapter: new PrismaPg(pool),
      errorFormat: 'minimal',
      transactionOptions: { maxWait: 10_000, timeout: 15_000 },
    });
    this.pool = pool;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.$disconnect();
    await this.pool.end();
  }
}

/** Escapes text for LIKE, which Prisma's `contains` does not. */
export function literally(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

/** A value for a Json column, without the undefined members that Prisma refuses. */
export function json(value: unknown): Prisma.InputJsonValue {
  return JSON.parse(JSON.stringify(value));
}
