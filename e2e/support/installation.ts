import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { auth } from '@talad/contract';
import { generate } from 'otplib';
import pg from 'pg';
import { freePort, Trial } from '../../apps/cli/test/trial';
import { Client, eventually } from '../../apps/server/test/support/client';

/** A built trial in a scratch folder. Its accounts are made the way an operator makes them. */
export class Installation extends Trial {
  private readonly clients = new Map<string, Promise<Client>>();

  static async create(env = {}) {
    const installation = new Installation(mkdtempSync(join(tmpdir(), 'talad-e2e-')), await freePort(), env);
    await installation.start();
    return installation;
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  async command(...args: string[]) {
    return (
      await promisify(execFile)(process.execPath, ['dist/node/talad.js', ...args], {
        env: { ...process.env, ...this.env },
      })
    ).stdout;
  }

  async invite(role: string) {
    const username = `${role}-${randomUUID().slice(0, 6)}`;
    const [link] = /http\S+/.exec(await this.command('admin', 'create', username, '--role', role));
    return { username, link };
  }

  /** A new account, signed in over the API. */
  async newClient(role: string) {
    return this.accept(await this.invite(role));
  }

  async accept({ username, link }: { username: string; link: string }) {
    const [client, password] = [new Client(this.origin), randomUUID()];
    await client.ok(auth.acceptInvitation, {
      token: link.split(/[#/]/).at(-2),
      newPassword: password,
      retypedPassword: password,
    });
    const { enrolment } = await client.ok(auth.enrolment);
    await client.ok(auth.twoFactor, { code: await generate({ secret: enrolment.secret }) });
    client.account = { id: (await client.ok(auth.me)).id, username, password, totpSecret: enrolment.secret };
    return client;
  }

  /** The account that tests share for this role. One that ends its session needs `newClient`. */
  client(role: string): Promise<Client> {
    if (!this.clients.has(role)) this.clients.set(role, this.newClient(role));
    return this.clients.get(role);
  }

  pidOf(part: string): number {
    return this.running().pids[part];
  }

  /** For what no user can bring about, such as time passing. */
  async sql(text: string, values?: unknown[]) {
    const db = new pg.Client(this.running().variables.DATABASE_URL);
    await db.connect();
    return (await db.query(text, values).finally(() => db.end())).rows;
  }

  /** Waits for the index's first load: three kinds of record, and three walks over each ledger. */
  async indexed() {
    await eventually(
      () =>
        this.sql(
          'SELECT FROM (SELECT "asOf" FROM "LedgerPass" UNION ALL SELECT "asOf" FROM "IndexPass") pass WHERE "asOf" IS NOT NULL',
        ),
      (passes) => passes.length === 9,
    );
  }

  private running() {
    return JSON.parse(readFileSync(join(this.folder, 'running.json'), 'utf8'));
  }
}
