import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../../package.json';
import type { SeedOptions } from './commands/sandbox';
import { isProduction, report, tuneHeap } from './environment';

async function run(parts: { api?: boolean; worker?: boolean }): Promise<void> {
  tuneHeap({ runsJobs: parts.worker ?? false });
  await (await import('./production')).run(parts);
}

// Each command loads only what it needs, which keeps the small ones quick.
const program = new Command('talad')
  .description('The staff console of a Thai grocery and wholesale marketplace')
  .version(version);

program
  .command('start')
  .description('run a trial on the sandbox; with upstream hosts configured, run the server and a worker')
  .action(async () => {
    if (isProduction()) return run({ api: true, worker: true });
    tuneHeap({ runsJobs: false });
    return (await import('./trial/start')).startTrial();
  });

program
  .command('serve')
  .description('run the server alone, as configured')
  .action(() => run({ api: true }));

program
  .command('worker')
  .description('run a worker alone, as configured')
  .action(() => run({ worker: true }));

program
  .command('migrate')
  .description('bring the database up to date, which starting also does')
  .action(async () => (await import('./commands/migrate')).migrate());

program
  .command('restored')
  .description('say that the database came back from a disk’s snapshot, which Talad cannot tell by itself')
  .action(async () => (await import('./commands/migrate')).restored());

program
  .command('doctor')
  .description('try each read-only upstream call, and report what fits')
  .action(async () => (await import('./commands/doctor')).doctor());

program
  .command('code')
  .description('print a trial account’s current two-factor code')
  .addArgument(new Argument('[username]').default('admin'))
  .action(async (username: string) => (await import('./commands/code')).printCode(username));

const admin = program.command('admin').description('manage accounts from the command line');
admin
  .command('create')
  .description('invite the first admin, and print their link')
  .argument('[username]', 'what they will sign in with', 'admin')
  .option('--name <name>', 'their full name')
  .option('--role <role>', 'another role than admin', 'admin')
  .action(async (username: string, options: { name?: string; role: string }) =>
    (await import('./commands/admin')).create(username, options),
  );

admin
  .command('reset')
  .description('void someone’s password and second factor, end their sessions, and print a new link')
  .argument('<username>')
  .action(async (username: string) => (await import('./commands/admin')).reset(username));
admin
  .command('unlock')
  .description('let someone try again after too many wrong passwords or codes')
  .argument('<username>')
  .action(async (username: string) => (await import('./commands/admin')).unlock(username));

program
  .command('audit')
  .description('the audit log')
  .command('verify')
  .description('check every entry and seal; the exit status is 1 if any was tampered with')
  .option('--checkpoint <checkpoint>', 'one from the log stream, which the log must still reach')
  .action(async ({ checkpoint }: { checkpoint?: string }) =>
    (await import('./commands/audit')).verify(checkpoint),
  );

program
  .command('import-legacy')
  .description('bring menus, positions and the staff log over from the old back office')
  .option('--dry-run', 'only say what would change')
  .action(async (options: { dryRun?: boolean }) =>
    (await import('./commands/import-legacy')).importLegacy(options),
  );

const sandbox = program.command('sandbox').description('the made-up marketplace');
sandbox
  .command('seed')
  .description('replace the sandbox’s data')
  .addOption(new Option('--size <size>').choices(['small', 'large']).default('small'))
  .addOption(
    new Option(
      '--load <tables...>',
      'also fill Talad’s own with made-up rows, as a trial’s large seed does; audit rows stay for ever',
    ).choices(['index', 'audit']),
  )
  .action(async (options: SeedOptions) => (await import('./commands/sandbox')).seed(options));
sandbox
  .command('serve')
  .description('run the sandbox alone')
  .option('--port <port>', 'where to listen', toPort, 3100)
  .option('--host <host>', 'where to listen', '127.0.0.1')
  .option('--public-url <url>', 'where browsers reach its images')
  .action(async (options: { port: number; host: string; publicUrl?: string }) =>
    (await import('./commands/sandbox')).serve(options),
  );

function toPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('It must be a port number.');
  return Number(text);
}

program.parseAsync().catch(report);
