import { Problem } from '@talad/contract';
import { LegacyImport } from '@talad/server';
import { UsageError } from '../environment';
import { commandCall, withServer } from '../installation';

export async function importLegacy({ dryRun = false }: { dryRun?: boolean }): Promise<void> {
  const report = await withServer((app) => app.get(LegacyImport).run(commandCall(), { dryRun })).catch(
    (error: unknown) => {
      if (!(error instanceof Problem)) throw error;
      throw new UsageError(['Nothing was imported.', error.message, error.failure.detail].join(' '));
    },
  );
  const lists = {
    'New positions': report.positions,
    'New roles, with no permissions': report.roles,
    'Menu entries changed': report.menus,
    'Old menu entries left out, having no entry of their own here': report.unmatchedMenus,
  };
  for (const [title, names] of Object.entries(lists))
    console.log([`${title}: ${names.length}`, ...names].join('\n  '));
  console.log(`Staff log entries archived in /files: ${report.logRows}`);
  if (dryRun) console.log('This was a dry run, so nothing has changed.');
}
