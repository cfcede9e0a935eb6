import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { lockFile } from '@talad/embedded-db/lock';
import type { TrialAccount } from '@talad/server';
import { UsageError } from '../environment';

type Variables = Record<string, string | undefined>;

/** Lets commands reach a trial while it runs. */
export interface RunningTrial {
  variables: Variables;
  pids: Record<string, number | undefined>;
}

const NO_SANDBOX = 'http://127.0.0.1:1';

function secret(): string {
  return randomBytes(32).toString('base64url');
}

/** Where a trial keeps its database, keys and accounts, readable by its owner alone. */
export class DataFolder {
  readonly path = resolve(process.env.TALAD_DATA_DIR || '.talad');
  readonly database = join(this.path, 'database');
  readonly accountsFile = join(this.path, 'accounts.json');

  /** Held until the process ends. */
  async lock(patienceMs: number): Promise<boolean> {
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
    const locked = (await lockFile(join(this.path, 'lock'), patienceMs)) !== null;
    if (locked) this.setRunning(undefined);
    return locked;
  }

  /** The whole configuration of a trial. It listens on loopback, whatever HOST says. */
  variables({
    databaseUrl,
    sandboxUrl = NO_SANDBOX,
  }: {
    databaseUrl?: string;
    sandboxUrl?: string;
  }): Variables {
    const { env } = process;
    const port = env.PORT || '3000';
    return {
      ...this.secrets(),
      PORT: port,
      LOG_LEVEL: env.LOG_LEVEL || 'warn',
      DATABASE_URL: databaseUrl ?? env.DATABASE_URL,
      REDIS_URL: env.REDIS_URL,
      TALAD_PUBLIC_URL: env.TALAD_PUBLIC_URL || `http://127.0.0.1:${port}`,
      TALAD_EXPORT_DAYS: env.TALAD_EXPORT_DAYS,
      UPSTREAM_SETTINGS_FILE: env.UPSTREAM_SETTINGS_FILE,
      UPSTREAM_MAIN_URL: sandboxUrl,
      UPSTREAM_BACK_OFFICE_URL: sandboxUrl,
      UPSTREAM_IMAGE_HOSTS: sandboxUrl,
    };
  }

  /** Generated once each, so that one which a later release needs joins those already kept. */
  secrets(): Variables {
    const fresh = {
      TALAD_SESSION_KEY: secret(),
      TALAD_DATA_KEY: secret(),
      TALAD_AUDIT_KEY: secret(),
      UPSTREAM_API_KEY: secret(),
      UPSTREAM_CIPHER_KEY: randomBytes(32).toString('base64'),
      UPSTREAM_USERNAME: 'talad',
      UPSTREAM_PASSWORD: secret(),
    };
    const kept = this.read<object>('secrets.json') ?? {};
    const secrets = { ...fresh, ...kept };
    if (Object.keys(secrets).length > Object.keys(kept).length) this.write('secrets.json', secrets);
    return secrets;
  }

  savedAccounts(): TrialAccount[] | undefined {
    return this.read('accounts.json');
  }

  saveAccounts(accounts: TrialAccount[]): void {
    this.write('accounts.json', accounts);
  }

  running(): RunningTrial {
    const running = this.read<RunningTrial>('running.json');
    if (!running) throw new UsageError(`The data folder ${this.path} is busy. Try again in a moment.`);
    return running;
  }

  setRunning(running: RunningTrial | undefined): void {
    if (running) this.write('running.json', running);
    else rmSync(join(this.path, 'running.json'), { force: true });
  }

  private read<Value>(name: string): Value | undefined {
    const path = join(this.path, name);
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
  }

  private write(name: string, value: unknown): void {
    const path = join(this.path, name);
    writeFileSync(`${path}.new`, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
    renameSync(`${path}.new`, path);
  }
}
