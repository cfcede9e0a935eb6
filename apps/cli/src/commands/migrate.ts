import { prepareDatabase } from '@talad/server';
import { withInstallation } from '../installation';

export async function migrate(): Promise<void> {
  const applied = await withInstallation(prepareDatabase);
  console.log(applied.length > 0 ? `Applied ${applied.join(', ')}.` : 'The database is up to date.');
}

export async function restored(): Promise<void> {
  await withInstallation((config) => prepareDatabase(config, { restored: true }));
  console.log(
    'Pay-outs are frozen until they are reconciled. Every session and unfinished job has been ended.',
  );
}
