import { type ChildProcess, execFileSync, spawn, type SpawnOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Services {
  databaseUrl: string;
  redisUrl: string;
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

export async function unusedPort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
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
  const redis = await launch('redis-server', redisArguments, /Ready to accept/, { cwd: folder });
  const port = String(await unusedPort());
  const options = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const postgres = await launch(
    postgresProgram('postgres'),
    ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', '', ...options],
    /ready to accept/,
    user,
  );
  return {
    databaseUrl: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`,
    redisUrl: `redis://:${password}@127.0.0.1:${redisPort}`,
    async stop() {
      await Promise.all([halt(redis), halt(postgres)]);
      rmSync(folder, { recursive: true });
    },
  };
}
