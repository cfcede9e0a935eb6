import { hash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { ConfigError } from '../config';

/**
 * Applies Prisma-format migrations and keeps Prisma's own record of them, without its native engine.
 * Runs inside the caller's transaction, and gives the names that it applied.
 */
export async function migrate(db: pg.ClientBase, folder: string): Promise<string[]> {
  await db.query(`CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
    migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count int NOT NULL DEFAULT 0)`);
  const { rows } = await db.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations',
  );
  const names = readdirSync(folder)
    .filter((name) => /^\d+_/.test(name))
    .sort();
  const newer = rows.find((row) => !names.includes(row.name));
  if (newer) throw new ConfigError(`This database was upgraded by a later release of Talad (${newer.name}).`);

  const applied = [];
  for (const name of names) {
    const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
    const checksum = hash('sha256', sql);
    const earlier = rows.find((row) => row.name === name);
    if (earlier?.checksum === checksum) continue;
    if (earlier) throw new ConfigError(`The migration ${name} was edited after it was applied.`);
    await db.query(sql);
    await db.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
    applied.push(name);
  }
  return applied;
}
