// Stores a little made-up data as this release writes it, for backups.services.test.ts to open from then on.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { auth, files, payouts, schedules } from '@talad/contract';
import { generate } from 'otplib';
import pg from 'pg';
import { startServices } from '../../../../scripts/services';
import { freePort, Trial } from '../../../cli/test/trial';
import { Client, eventually } from '../support/client';

const [version = ''] = process.argv.slice(2);
if (!/^\d+$/.test(version))
  throw new Error('Give the schema’s version, such as: npm run schema:fixture -- 2');
const stem = join(import.meta.dirname, `version-${version}`);

const keys = Object.fromEntries(
  ['TALAD_DATA_KEY', 'TALAD_AUDIT_KEY'].map((name) => [name, `a made-up ${name} for the upgrade test`]),
);
const accounts = ['finance', 'approver'].map((role) => ({
  username: role,
  password: `the made-up password of ${role}`,
  totpSecret: 'MADEUPMADEUPMADEUPMADEUPMADEUPAA',
  role,
}));

const folder = mkdtempSync(join(tmpdir(), 'talad-fixture-'));
const settings = { index: { paused: true } };
for (const [name, value] of Object.entries({ secrets: keys, accounts, settings }))
  writeFileSync(join(folder, `${name}.json`), JSON.stringify(value));

const services = await startServices({ fsync: 'off' });
const db = new pg.Client(services.databaseUrl);
const trial = new Trial(folder, await freePort(), {
  DATABASE_URL: services.databaseUrl,
  REDIS_URL: services.redisUrl,
  UPSTREAM_SETTINGS_FILE: join(folder, 'settings.json'),
});
try {
  execFileSync(process.execPath, ['dist/node/talad.js', 'sandbox', 'seed'], {
    env: { ...process.env, ...trial.env },
  });
  await db.connect();
  // A trial makes its samples from what is left: a few pay-outs to KBank, another bank and a wallet.
  await db.query(`DELETE FROM sandbox.statement WHERE "StatementTransactionId" NOT IN (
    SELECT unnest((array_agg("StatementTransactionId" ORDER BY "StartedAt"))[1:2]) FROM sandbox.statement
    WHERE "TransactionStatusCode" = 'READY' AND "SupplierId" IN (1, 2, 4) GROUP BY "SupplierId")`);
  await trial.start();

  const [account] = accounts;
  const finance = new Client(trial.origin);
  await finance.ok(auth.login, account);
  await finance.ok(auth.twoFactor, { code: await generate({ secret: account.totpSecret }) });
  const shown = {
    batches: (await finance.ok(payouts.batches)).items,
    items: (await finance.ok(payouts.items)).items,
    schedules: (await finance.ok(schedules.list)).items,
    bankFiles: (await finance.ok(files.list, { kind: 'bank' })).items,
  };
  await eventually(async () => (await db.query('TABLE "AuditUnsealed"')).rowCount === 0);
  await trial.stop();

  const dump = execFileSync('pg_dump', ['--no-owner', '--exclude-schema=sandbox', services.databaseUrl]);
  // Comments, and the commands that only a recent psql knows.
  const sql = dump.toString().replace(/^(--.*|\\(un)?restrict .*)\n+/gm, '');
  writeFileSync(`${stem}.sql`, `-- Made-up data, written by write.ts. Never edit it.\n${sql}`);
  writeFileSync(`${stem}.json`, `${JSON.stringify({ keys, account, shown }, null, 2)}\n`);
} finally {
  await Promise.all([trial.stop(), db.end()]);
  await services.stop();
  rmSync(folder, { recursive: true });
}
