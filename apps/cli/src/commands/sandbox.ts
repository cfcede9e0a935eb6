import { type SeedSize, seedSandbox, startSandbox } from '@talad/sandbox';
import pg from 'pg';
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
  const { DATABASE_URL } = process.env;
  if (size === 'large' && !DATABASE_URL)
    throw new UsageError('The large seed needs real PostgreSQL. Set DATABASE_URL.');
  if (load.length > 0) {
    const [{ withServer }, { loadAudit, loadIndex }] = await Promise.all([
      import('../installation'),
      import('../large-seed'),
    ]);
    await withServer((app, config) =>
      Promise.all([
        reseed(config.databaseUrl, size).then(() =>
          load.includes('index') ? loadIndex(app, config) : undefined,
        ),
        load.includes('audit') && loadAudit(app),
      ]),
    );
  } else if (DATABASE_URL) await reseed(DATABASE_URL, size);
  else await (await import('../installation')).withInstallation((config) => reseed(config.databaseUrl, size));
  console.log(`The sandbox now holds the ${size} seed. All of it is made up.`);
}

/** Without its passes, the index says that it is incomplete until it has read the new data. */
async function reseed(databaseUrl: string, size: SeedSize): Promise<void> {
  await seedSandbox(databaseUrl, size);
  const db = new pg.Client(databaseUrl);
  await db.connect();
  await db
    .query(
      'DO $$ BEGIN DELETE FROM "LedgerPass"; DELETE FROM "IndexPass"; EXCEPTION WHEN undefined_table THEN NULL; END $$',
    )
    .finally(() => db.end());
}

export async function serve(options: { port: number; host: string; publicUrl?: string }): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL;
  if (!databaseUrl) throw new UsageError('The sandbox needs DATABASE_URL.');
  const sandbox = await startSandbox({ ...options, databaseUrl, variables: process.env });
  stopOnSignal(() => sandbox.close());
  console.error(`The sandbox is serving ${sandbox.url}.`);
}
