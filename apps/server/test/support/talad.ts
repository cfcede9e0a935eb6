import { randomBytes, randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { auth } from '@talad/contract';
import { startSandbox } from '@talad/sandbox';
import { generate, generateSecret } from 'otplib';
import { parseConfig, prepareDatabase, startApi, startWorker } from '../../src';
import type { Config } from '../../src/core/config';
import { Database } from '../../src/core/database/database';
import { Log } from '../../src/core/log';
import { hashPassword } from '../../src/features/auth/passwords';
import { SecondFactor } from '../../src/features/auth/second-factor';
import { type Account, Client } from './client';
import { createDatabase } from './database';
import { UpstreamControl } from './faults';

export { Client, eventually } from './client';
export { faults } from './faults';

interface Options {
  /** Whether a worker starts with the server. */
  worker?: boolean;
  variables?: Record<string, string>;
  upstream?: Partial<Config['upstream']['settings']>;
}

/** A server, its sandbox and their database, for the tests of one file. Every account is made by a test. */
export class Talad {
  readonly upstream = new UpstreamControl();
  readonly logLines: string[] = [];
  readonly log = new Log('info', { write: (line) => void this.logLines.push(line) });
  variables!: Record<string, string | undefined>;
  config!: Config;
  origin!: string;
  app!: Awaited<ReturnType<typeof startWorker>>;
  db!: Database;
  sandbox!: Awaited<ReturnType<typeof startSandbox>>;
  private readonly closers: (() => Promise<unknown>)[] = [];

  async start({ worker, variables, upstream }: Options) {
    const database = await createDatabase();
    this.closers.push(() => database.drop());
    const keys = {
      UPSTREAM_USERNAME: 'talad',
      UPSTREAM_PASSWORD: randomUUID(),
      UPSTREAM_API_KEY: randomUUID(),
      UPSTREAM_CIPHER_KEY: randomBytes(32).toString('base64'),
    };
    this.sandbox = await startSandbox({
      databaseUrl: database.url,
      variables: keys,
      intercept: this.upstream.intercept,
    });
    this.closeAtEnd(this.sandbox);
    this.variables = {
      ...Object.fromEntries(
        ['TALAD_SESSION_KEY', 'TALAD_DATA_KEY', 'TALAD_AUDIT_KEY'].map((name) => [
          name,
          randomBytes(32).toString('hex'),
        ]),
      ),
      PORT: '0',
      DATABASE_URL: database.url,
      REDIS_URL: process.env.TEST_REDIS_URL,
      TALAD_PUBLIC_URL: 'http://localhost:3000',
      UPSTREAM_MAIN_URL: this.sandbox.url,
      UPSTREAM_BACK_OFFICE_URL: this.sandbox.url,
      UPSTREAM_IMAGE_HOSTS: this.sandbox.url,
      ...keys,
      ...variables,
    };
    this.config = parseConfig(this.variables, { trial: true, distFolder: resolve('dist') });
    // Otherwise one test's faults would leave the breaker open for the next.
    Object.assign(this.config.upstream.settings, { breakerFailures: 1000 }, upstream);
    // A pass in the background would take the faults and join the calls that a test meant for its own requests.
    this.config.upstream.settings.index = { ...this.config.upstream.settings.index, paused: true };
    await prepareDatabase(this.config);
    ({ app: this.app, origin: this.origin } = await this.startInstance());
    this.db = this.app.get(Database);
    if (worker) await this.startWorker();
  }

  async stop() {
    for (const close of this.closers.reverse()) await close();
  }

  async startInstance() {
    const { app, port } = await startApi(this.config, { log: this.log });
    this.closeAtEnd(app);
    return { app, origin: `http://127.0.0.1:${port}` };
  }

  async startWorker() {
    return this.closeAtEnd(await startWorker(this.config, this.log));
  }

  /** Makes `close` safe to call from a test as well. */
  private closeAtEnd<Part extends { close(): Promise<unknown> }>(part: Part) {
    const close = part.close.bind(part);
    let closed: Promise<unknown> | undefined;
    part.close = () => (closed ??= close());
    this.closers.push(() => part.close());
    return part;
  }

  client() {
    return new Client(this.origin);
  }

  async createRole(permissions: string[]) {
    const id = randomUUID();
    await this.db.role.create({ data: { id, nameEn: `Role ${id}`, nameTh: `บทบาท ${id}`, permissions } });
    return id;
  }

  async createAccount(...roleIds: string[]): Promise<Account> {
    const [id, password, totpSecret] = [randomUUID(), randomUUID(), generateSecret()];
    const username = `user-${id.slice(0, 8)}`;
    await this.db.staff.create({
      data: {
        id,
        username,
        name: username,
        passwordHash: await hashPassword(password),
        totpSecret: this.app.get(SecondFactor).seal(id, totpSecret),
        roles: { create: roleIds.map((roleId) => ({ roleId })) },
      },
    });
    return { id, username, password, totpSecret };
  }

  /** A new account with these roles, signed in with both factors. */
  async signIn(...roleIds: string[]) {
    return this.signInAs(await this.createAccount(...roleIds));
  }

  /** A second sign-in within the same 30 seconds needs `steps: 1`, the next code. */
  async signInAs(account: Account, steps = 0) {
    const client = await this.givePassword(account);
    await client.ok(auth.twoFactor, { code: await codeFor(account, steps) });
    return client;
  }

  async givePassword(account: Account) {
    const client = Object.assign(this.client(), { account });
    await client.ok(auth.login, account);
    return client;
  }

  async sql(text: string, values?: unknown[]) {
    return (await this.db.pool.query(text, values)).rows;
  }

  /** The audit rows of one request, oldest first. */
  auditOf(reply: { headers: Record<string, string> } | { requestId: string }) {
    const requestId = 'requestId' in reply ? reply.requestId : reply.headers['x-request-id'];
    return this.db.auditEntry.findMany({ where: { requestId }, orderBy: { id: 'asc' } });
  }
}

export function codeFor({ totpSecret }: { totpSecret: string }, steps = 0) {
  return generate({ secret: totpSecret, epoch: Math.floor(Date.now() / 1000) + steps * 30 });
}

export const tokenOf = ({ link }: { link: string }) => new URL(link).hash.slice(1).split('/')[0];

export function useTalad(options: Options = {}) {
  const talad = new Talad();
  beforeAll(() => talad.start(options));
  afterEach(() => talad.upstream.reset());
  afterAll(() => talad.stop());
  return talad;
}
