import { type SeedSize, seedSandbox, startSandbox } from '@talad/sandbox';
import { stopOnSignal, UsageError } from '../environment';

export async function seed(size: SeedSize): Promise<void> {
  const { DATABASE_URL } = process.env;
  if (DATABASE_URL) await seedSandbox(DATABASE_URL, size);
  else if (size === 'large') throw new UsageError('The large seed needs real PostgreSQL. Set DATABASE_URL.');
  else
    await (
      await import('../installation')
    ).withInstallation((config) => seedSandbox(config.databaseUrl, size));
  console.log(`The sandbox now holds the ${size} seed. All of it is made up.`);
}

export async function serve(options: { port: number; host: string; publicUrl?: string }): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL;
  if (!databaseUrl) throw new UsageError('The sandbox needs DATABASE_URL.');
  const sandbox = await startSandbox({ ...options, databaseUrl, variables: process.env });
  stopOnSignal(() => sandbox.close());
  console.error(`The sandbox is serving ${sandbox.url}.`);
}
