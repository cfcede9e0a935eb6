import { type ChildProcess, fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from '../../apps/cli/test/trial';
import { halt, launch, type Services } from '../../scripts/services';
import { Installation } from './installation';
import type { Behaviour } from './sandbox-process';

const SECRETS =
  'TALAD_SESSION_KEY TALAD_DATA_KEY TALAD_AUDIT_KEY UPSTREAM_PASSWORD UPSTREAM_API_KEY UPSTREAM_CIPHER_KEY';

/** The built server and worker as production runs them, on PostgreSQL and Redis, in front of a sandbox. */
export class Cluster extends Installation {
  readonly processes = new Map<string, ChildProcess>();
  readonly behaviour: Behaviour = {};
  db!: pg.Pool;

  static async on({ databaseUrl, redisUrl }: Services, settings = {}) {
    const folder = mkdtempSync(join(tmpdir(), 'talad-cluster-'));
    const [port, sandbox] = [await freePort(), `http://127.0.0.1:${await freePort()}`];
    writeFileSync(join(folder, 'upstream.json'), JSON.stringify({ enabledCalls: 'all', ...settings }));
    const cluster = new Cluster(folder, port, {
      ...Object.fromEntries(SECRETS.split(' ').map((name) => [name, randomBytes(32).toString('base64')])),
      NODE_ENV: 'production',
      LOG_LEVEL: 'warn',
      DATABASE_URL: databaseUrl,
      REDIS_URL: redisUrl,
      TALAD_PUBLIC_URL: `http://127.0.0.1:${port}`,
      UPSTREAM_USERNAME: 'talad',
      UPSTREAM_MAIN_URL: sandbox,
      UPSTREAM_BACK_OFFICE_URL: sandbox,
      UPSTREAM_IMAGE_HOSTS: sandbox,
      UPSTREAM_SETTINGS_FILE: join(folder, 'upstream.json'),
    });
    cluster.db = new pg.Pool({ connectionString: databaseUrl }).on('error', () => {});
    await cluster.command('migrate');
    return cluster;
  }

  override async start() {
    await this.runSandbox();
    await Promise.all([this.run('server', 'serve'), this.run('worker', 'worker')]);
  }

  async runSandbox() {
    const sandbox = fork('e2e/support/sandbox-process.ts', {
      env: { ...process.env, ...this.env },
      execArgv: ['--import', 'tsx'],
    });
    this.processes.set('sandbox', sandbox);
    await once(sandbox, 'message');
    await this.sandbox();
  }

  /** Starts a `talad` command under a name, in place of any that had it. */
  async run(name: string, command: 'serve' | 'worker', variables = {}) {
    if (this.processes.has(name)) await halt(this.processes.get(name));
    const child = await launch(process.execPath, ['dist/node/talad.js', command], /is (serving|running)/, {
      env: { ...process.env, ...this.env, ...variables },
    });
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (this.output = this.output.slice(-1e6) + text));
    this.processes.set(name, child);
  }

  /** Starts or stops the index's periodic passes. */
  async pauseIndex(paused: boolean) {
    const file = this.env.UPSTREAM_SETTINGS_FILE;
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), index: { paused } }));
    await this.run('worker', 'worker');
  }

  /** Gives its exit status. */
  async kill(name: string, signal: NodeJS.Signals = 'SIGKILL') {
    const child = this.processes.get(name);
    this.processes.delete(name);
    child.kill(signal);
    return (await once(child, 'exit'))[0];
  }

  /** The processes that have ended unasked. */
  ended() {
    return [...this.processes]
      .filter(([, child]) => (child.exitCode ?? child.signalCode) !== null)
      .map(([name]) => name);
  }

  override async stop() {
    await Promise.all([this.db.end(), ...[...this.processes.values()].map(halt)]);
  }

  override async sql(text: string, values?: unknown[]) {
    return (await this.db.query(text, values)).rows;
  }

  override pidOf(name: string) {
    return this.processes.get(name).pid;
  }

  /** Changes how the sandbox behaves, and gives how many calls it has had. */
  async sandbox(behaviour: Behaviour = {}): Promise<number> {
    const sandbox = this.processes.get('sandbox');
    sandbox.send(Object.assign(this.behaviour, behaviour));
    return (await once(sandbox, 'message'))[0];
  }
}
