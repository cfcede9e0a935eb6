import { type SeedSize, seedSandbox, startSandbox } from '@talad/sandbox';
import { isProduction, stopOnSignal, UsageError } from '../environment';

export interface SeedOptions {
  size: SeedSize;
  load?: ('index' | 'audit')[];
}

/** Outside a trial, Talad's own tables may hold real records, so they are loaded only when asked. */
export async function seed({
  size,
  load = size === 'large' && !isProduction() ? ['index', 'audit'] : [],
}: SeedOptions): Promise<void> {
  if (size === 'large' && !process.env.DATABASE_URL)
    throw new UsageError('The large seed needs real PostgreSQL. Set DATABASE_URL.');
  const [{ withServer }, { Database }, direct] = await Promise.all([
    import('../installation'),
    import('@talad/server'),
    import('../large-seed'),
  ]);
  await withServer(async (app, config) => {
    const ledgers = async (): Promise<unknown> => {
      await seedSandbox(config.databaseUrl, size);
      // Without its passes, the index says that it is incomplete until it has read the new data.
      return load.includes('index')
        ? direct.loadIndex(app, config)
        : app.get(Database).ledgerPass.deleteMany();
    };
    await Promise.all([ledgers(), load.includes('audit') && direct.loadAudit(app)]);
  });
  console.log(`The sandbox now holds the ${size} seed. All of it is made up.`);
}

export async function serve(options: { port: number; host: string; publicUrl?: string }): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL;
  if (!databaseUrl) throw new UsageError('The sandbox needs DATABASE_URL.');
  const sandbox = await startSandbox({ ...options, databaseUrl, variables: process.env });
  stopOnSignal(() => sandbox.close());
  console.error(`The sandbox is serving ${sandbox.url}.`);
}
