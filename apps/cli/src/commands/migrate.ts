import { prepareDatabase } from '@talad/server';
import { withInstallation } from '../installation';

export async function migrate(): Promise<void> {
  const applied = await withInstallation(prepareDatabase);
  console.log(applied.length > 0 ? `Applied ${applied.join(', ')}.` : 'The database is up to date.');
}
