import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { relative } from 'node:path';
import type { Running, TrialAccount } from '@talad/server';
import { distFolder, stopOnSignal, UsageError } from '../environment';
import { DataFolder } from './data-folder';
import { type Part, startPart } from './parts';

/** The database, sandbox and worker each get a process, so that none can stall the server, which runs here. */
export async function startTrial(): Promise<void> {
  const folder = new DataFolder();
  if (!(await folder.lock(1500))) {
    throw new UsageError(
      `Another Talad is using the data folder ${folder.path}. Stop it, or set TALAD_DATA_DIR to another.`,
    );
  }
  await checkPort(process.env.PORT || '3000');

  const database = process.env.DATABASE_URL ? undefined : startPart('database', { folder: folder.database });
  const loadingServer = import('@talad/server');
  const prepared = (async () => {
    const [databaseUrl, server] = await Promise.all([database?.ready, loadingServer]);
    const config = server.parseConfig(folder.variables({ databaseUrl }), { trial: true, distFolder });
    await server.prepareDatabase(config);
    return config.databaseUrl;
  })();
  const sandbox = startPart(
    'sandbox',
    prepared.then((databaseUrl) => ({ databaseUrl, variables: folder.secrets() })),
  );
  const variables = Promise.all([prepared, sandbox.ready]).then(([databaseUrl, sandboxUrl]) =>
    folder.variables({ databaseUrl, sandboxUrl }),
  );
  const worker = startPart('worker', variables);

  let api: Running | undefined;
  let stopping = false;
  const stop = stopOnSignal(async () => {
    stopping = true;
    await Promise.all([api?.close(), worker.stop()]);
    await sandbox.stop();
    await database?.stop();
    folder.setRunning(undefined);
  });

  const server = await loadingServer;
  const config = server.parseConfig(await variables, { trial: true, distFolder });
  const accounts = folder.savedAccounts() ?? (await newAccounts());
  folder.saveAccounts(accounts);
  folder.setRunning({
    variables: await variables,
    pids: { server: process.pid, database: database?.pid, sandbox: sandbox.pid, worker: worker.pid },
  });
  ({ app: api } = await server.startApi(config, {
    async beforeListening(app) {
      await app.get(server.TrialAccounts).add(accounts);
      await worker.ready;
      await server
        .addTrialSamples(app)
        .catch((error: Error) => console.error(`Not every sample was made: ${error.message}`));
    },
  }));

  const whenLost = (part: Part | undefined, react: () => void): void =>
    void part?.ended.then(() => stopping || react());
  whenLost(sandbox, () =>
    console.error('The sandbox has stopped. Pages that need it will say so until Talad is restarted.'),
  );
  whenLost(worker, () => console.error('The worker has stopped. Jobs will wait until Talad is restarted.'));
  whenLost(database, () => {
    console.error('The database has stopped, so Talad is stopping too.');
    stop(1);
  });
  console.log(welcome(config.publicUrl.origin, folder, accounts));
}

/** Found out now, before the slow part of a first start. */
async function checkPort(port: string): Promise<void> {
  if (!/^[1-9]\d*$/.test(port) || Number(port) > 65_535)
    throw new UsageError(`PORT must be a number from 1 to 65535, not "${port}".`);
  const probe = createServer().listen(Number(port), '127.0.0.1');
  await once(probe, 'listening');
  await once(probe.close(), 'close');
}

async function newAccounts(): Promise<TrialAccount[]> {
  const [{ seededRoles }, { generateSecret }] = await Promise.all([
    import('@talad/contract'),
    import('otplib'),
  ]);
  return Object.keys(seededRoles).map((role) => ({
    username: role,
    password: randomBytes(10)
      .toString('hex')
      .replace(/(.{5})(?=.)/g, '$1-'),
    totpSecret: generateSecret(),
    role,
  }));
}

function welcome(origin: string, folder: DataFolder, [admin, ...others]: TrialAccount[]): string {
  const command = process.env.npm_package_name === 'talad' ? 'npm run code --' : 'talad code';
  return `
Talad is running at ${origin} on made-up sample data.

  Username   ${admin?.username}
  Password   ${admin?.password}
  Code       run \`${command} ${admin?.username}\` in another terminal

The passwords of ${others.map((account) => account.username).join(', ')}
are in ${relative('.', folder.accountsFile).startsWith('..') ? folder.accountsFile : relative('.', folder.accountsFile)}. Ctrl-C stops everything.
`;
}
