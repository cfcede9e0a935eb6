import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { serveClient } from './client';
import { lockFile } from './lock';
import { SharedSession } from './shared-session';

export interface EmbeddedDatabase {
  /** Holds a password made for this run, which keeps the machine's other users out. */
  url: string;
  close(): Promise<void>;
}

const options = { extensions: { pg_trgm } };

/** A killed trial's database takes a moment to notice and close. */
const LOCK_PATIENCE_MS = 10_000;

/** Serves the PGlite database in `folder` on loopback, creating it if need be. */
export async function startEmbeddedDatabase(folder: string): Promise<EmbeddedDatabase> {
  const unlock = await lockFile(`${folder}.lock`, LOCK_PATIENCE_MS);
  if (!unlock) throw new Error(`Another process is using the database in ${folder}`);
  if (!existsSync(folder)) await create(folder);
  const database = await PGlite.create(folder, options);
  // PGlite ignores the options that clients send at start-up, so these stand in for them.
  await database.exec(`SET search_path = public, bullmq; SET TimeZone = 'UTC'`);

  const session = new SharedSession(database);
  const password = randomBytes(24).toString('hex');
  const clients = new Map<Socket, Promise<unknown>>();
  const server = createServer({ noDelay: true }, (socket) => {
    clients.set(
      socket,
      serveClient(socket, session, password).finally(() => clients.delete(socket)),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `postgresql://postgres:${password}@127.0.0.1:${(server.address() as AddressInfo).port}/postgres`,
    async close() {
      server.close();
      for (const socket of clients.keys()) socket.destroy();
      await Promise.all(clients.values());
      await database.close();
      unlock();
    },
  };
}

/** Builds the database aside, so that a first start cut short leaves no half-made one. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft, options)).close();
  await rename(draft, folder);
}
