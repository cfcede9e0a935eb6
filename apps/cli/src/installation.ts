import { Call, type Config, parseConfig, prepareDatabase, type Running, withServices } from '@talad/server';
import { distFolder, isProduction } from './environment';
import { DataFolder } from './trial/data-folder';
import { startPart } from './trial/parts';

/** Gives a command the configured installation: production, a running trial, or a stopped trial's data. */
export async function withInstallation<Result>(use: (config: Config) => Promise<Result>): Promise<Result> {
  if (isProduction()) return use(parseConfig(process.env, { trial: false, distFolder }));
  const folder = new DataFolder();
  const trial = (variables: Record<string, string | undefined>): Promise<Result> =>
    use(parseConfig(variables, { trial: true, distFolder }));
  if (!(await folder.lock(0))) return trial(folder.running().variables);

  const database = process.env.DATABASE_URL ? undefined : startPart('database', { folder: folder.database });
  try {
    return await trial(folder.variables({ databaseUrl: await database?.ready }));
  } finally {
    await database?.stop();
  }
}

export function withServer<Result>(use: (app: Running, config: Config) => Promise<Result>): Promise<Result> {
  return withInstallation(async (config) => {
    await prepareDatabase(config);
    return withServices(config, (app) => use(app, config));
  });
}

/** What a command does is recorded with no actor, under this name. */
export function commandCall(): Call {
  return new Call({ userAgent: 'talad command line' });
}
