import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { auth, roles, staff } from '@talad/contract';
import { startSandbox } from '@talad/sandbox';
import { upstreamSettings } from '@talad/upstream';
import { type Account, Client } from '../../apps/server/test/support/client';
import { UpstreamControl } from '../../apps/server/test/support/faults';
import type { Cluster } from '../support/cluster';

const EXAMPLES_PER_ADMIN = 25;

/** What the walk's examples ask of a test's server, done from outside a cluster. */
export class Stage {
  readonly upstream = new UpstreamControl();
  admin!: Client;
  private uses = 0;

  constructor(private readonly talad: Cluster) {}

  /** Runs the sandbox in this process meanwhile, since some examples break it. */
  async during(work: () => Promise<void>) {
    const { env } = this.talad;
    await this.talad.kill('sandbox');
    const sandbox = await startSandbox({
      databaseUrl: env.DATABASE_URL,
      variables: env,
      port: Number(new URL(env.UPSTREAM_MAIN_URL).port),
      intercept: async (request, apply) => {
        if (this.talad.behaviour.delayMs) await sleep(this.talad.behaviour.delayMs);
        return this.upstream.intercept(request, apply);
      },
    });
    this.admin = await this.talad.newClient('admin');
    await work().finally(() => sandbox.close().then(() => this.talad.runSandbox()));
  }

  /** Mends upstream, and keeps the admin's code recent. */
  async nextExample() {
    const broken = this.upstream.hasFaults();
    this.upstream.reset();
    if (broken) await sleep(upstreamSettings.parse({}).breakerPauseMs);
    if (++this.uses % EXAMPLES_PER_ADMIN === 0) this.admin = await this.signIn('admin');
  }

  sql(text: string, values?: unknown[]) {
    return this.talad.sql(text, values);
  }

  async createRole(permissions: string[]) {
    return (await this.admin.ok(roles.create, { nameEn: randomUUID(), nameTh: randomUUID(), permissions }))
      .id;
  }

  async signIn(...roleIds: string[]) {
    const username = `user-${randomUUID().slice(0, 8)}`;
    const { link } = await this.admin.ok(staff.invite, { username, name: username, roleIds });
    return this.talad.accept({ username, link });
  }

  async createAccount(...roleIds: string[]) {
    const { account } = await this.signIn(...roleIds);
    // Its first code may be used again.
    await this.sql('UPDATE "Staff" SET "totpStep" = 0 WHERE id = $1', [account.id]);
    return account;
  }

  async givePassword(account: Account) {
    const client = Object.assign(new Client(this.talad.origin), { account });
    await client.ok(auth.login, account);
    return client;
  }
}
