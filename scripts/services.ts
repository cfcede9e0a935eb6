import { type ChildProcess, execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Service {
  /** Ends it as a crash would, and starts it again after a while. Redis comes back empty. */
  restart(downMs: number): Promise<void>;
  stop(): Promise<void>;
}

export interface Services {
  databaseUrl: string;
  redisUrl: string;
  postgres: Service;
  redis: Service;
  stop(): Promise<void>;
}

// Debian keeps the server's programs off the PATH.
const DEBIAN = '/usr/lib/postgresql';

function postgresProgram(name: string): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().reverse() : [];
  return versions.map((version) => join(DEBIAN, version, 'bin', name)).find(existsSync) ?? name;
}

/** PostgreSQL refuses to run as root. */
function postgresUser(): { uid?: number; gid?: number } {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

/** Below the range that the system hands out, so that nothing takes it while its server restarts. */
export async function unusedPort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 30_000);
    const probe = createServer().listen(port, '127.0.0.1');
    const free = await once(probe, 'listening').then(
      () => true,
      () => false,
    );
    await once(probe.close(), 'close');
    if (free) return port;
  }
}

/** Starts a server, and waits until it prints that it is ready. */
export function launch(
  program: string,
  args: string[],
  ready: RegExp,
  options: SpawnOptions = {},
): Promise<ChildProcess> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    const read = (text: Buffer): void => {
      output = output.slice(-4000) + text.toString();
      if (ready.test(output)) resolve(child);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('error', () => reject(new Error(`${program} is not installed.`)));
    child.on('exit', () => reject(new Error(`${program} ended:\n${output}`)));
  });
}

export async function halt(child: ChildProcess): Promise<void> {
  if (child.kill('SIGINT')) await once(child, 'exit');
}

async function keep(start: () => Promise<ChildProcess>, crash: NodeJS.Signals): Promise<Service> {
  let child = await start();
  return {
    async restart(downMs) {
      child.kill(crash);
      await once(child, 'exit');
      await sleep(downMs);
      child = await start();
    },
    stop: () => halt(child),
  };
}

export async function startServices(settings: Record<string, string>): Promise<Services> {
  const folder = mkdtempSync(join(tmpdir(), 'talad-services-'));
  const user = { ...postgresUser(), cwd: folder };
  if (user.uid !== undefined) chownSync(folder, user.uid, user.gid ?? user.uid);
  const password = randomUUID();
  writeFileSync(join(folder, 'password'), password);
  const init = [
    '-D',
    'data',
    '-U',
    'postgres',
    '-E',
    'UTF8',
    '--locale=C.UTF-8',
    '-A',
    'scram-sha-256',
    '--pwfile=password',
    '--no-sync',
  ];
  execFileSync(postgresProgram('initdb'), init, user);

  const redisPort = String(await unusedPort());
  const redisArguments = [
    '--bind',
    '127.0.0.1',
    '--port',
    redisPort,
    '--save',
    '',
    '--requirepass',
    password,
  ];
  const redis = await keep(
    () => launch('redis-server', redisArguments, /Ready to accept/, { cwd: folder }),
    'SIGKILL',
  );
  const port = String(await unusedPort());
  const options = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const postgres = await keep(
    () =>
      launch(
        postgresProgram('postgres'),
        ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', '', ...options],
        /ready to accept/,
        user,
      ),
    'SIGQUIT',
  );
  return {
    databaseUrl: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`,
    redisUrl: `redis://:${password}@127.0.0.1:${redisPort}`,
    postgres,
    redis,
    async stop() {
      await Promise.all([redis.stop(), postgres.stop()]);
      rmSync(folder, { recursive: true });
    },
  };
}
