import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** Seeds the sandbox once. Each test file then works on its own copy. */
export default async function setup() {
  const scratch = mkdtempSync(join(tmpdir(), 'talad-test-'));
  process.env.TEST_SCRATCH = scratch;
  // The developer's own settings must not reach the tests.
  for (const name of Object.keys(process.env)) {
    if (/^(TALAD_|UPSTREAM_|DATABASE_URL$|REDIS_URL$|PORT$)/.test(name)) delete process.env[name];
  }
  const env = { ...process.env, TALAD_DATA_DIR: join(scratch, 'template') };
  if (process.env.TEST_DATABASE_URL) {
    const db = new pg.Client(process.env.TEST_DATABASE_URL);
    await db.connect();
    await db.query('CREATE DATABASE talad_template');
    await db.end();
    env.DATABASE_URL = new URL('/talad_template', process.env.TEST_DATABASE_URL).href;
  }
  execFileSync(process.execPath, ['dist/node/talad.js', 'sandbox', 'seed'], { env });
}
