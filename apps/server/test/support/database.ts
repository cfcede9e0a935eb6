import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

const newName = () => `test_${randomUUID().replaceAll('-', '')}`;

/** A database of the caller's own, holding the small seed: on PostgreSQL if the run has one, else on PGlite. */
export async function createDatabase() {
  const { TEST_DATABASE_URL: server, TEST_SCRATCH: scratch = '' } = process.env;
  if (!server) return createEmbeddedDatabase(join(scratch, 'template/database'));
  const name = newName();
  await runSql(server, `CREATE DATABASE ${name} TEMPLATE talad_template`);
  return {
    url: new URL(`/${name}`, server).href,
    drop: () => runSql(server, `DROP DATABASE ${name} WITH (FORCE)`),
  };
}

export async function createEmbeddedDatabase(template?: string) {
  const folder = join(process.env.TEST_SCRATCH ?? '', newName());
  if (template) cpSync(template, folder, { recursive: true });
  const child = fork('dist/node/part.js', ['database'], { execArgv: [] });
  child.send({ folder });
  const [url] = await once(child, 'message');
  return {
    url: url as string,
    async drop() {
      child.disconnect();
      await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}

async function runSql(url: string, sql: string) {
  const db = new pg.Client(url);
  await db.connect();
  await db.query(sql).finally(() => db.end());
}
