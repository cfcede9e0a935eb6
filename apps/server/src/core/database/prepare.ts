import { join } from 'node:path';
import { allPermissions, menuSeeds, permissions, seededRoles } from '@talad/contract';
import pg from 'pg';
import { type Config, ConfigError } from '../config';
import { keyIdOf } from '../vault';
import { migrate } from './migrate';
import { declareRestored, distrustRestored } from './restore';

const PREPARE_LOCK = 72_707_369;

/** Checks, migrates and seeds, all or nothing. Any number of processes may call it at once. */
export async function prepareDatabase(config: Config, { restored = false } = {}): Promise<string[]> {
  const db = new pg.Client({ connectionString: config.databaseUrl, connectionTimeoutMillis: 10_000 });
  await db.connect().catch((error: NodeJS.ErrnoException) => {
    throw new ConfigError(`Cannot connect to the database in DATABASE_URL: ${error.message || error.code}`);
  });
  try {
    await db.query(`BEGIN; SELECT pg_advisory_xact_lock(${PREPARE_LOCK})`);
    const applied = await migrate(db, join(config.distFolder, 'migrations'));
    await checkSuitable(db, config);
    await checkKeys(db, 'data', [...config.oldDataKeys, config.dataKey]);
    await checkKeys(db, 'audit', [...config.oldAuditKeys, config.auditKey]);
    if (restored) await declareRestored(db);
    await distrustRestored(db);
    await seedRoles(db);
    await seedMenu(db);
    await db.query('COMMIT');
    return applied;
  } finally {
    await db.end();
  }
}

async function checkSuitable(db: pg.Client, config: Config): Promise<void> {
  const { rows } = await db.query<{ embedded: boolean; indexesThai: boolean }>(
    `SELECT version() ~* 'pglite|emscripten' AS embedded, cardinality(show_trgm('กาแฟ')) > 0 AS "indexesThai"`,
  );
  if (rows[0]?.embedded && !config.trial) {
    throw new ConfigError(
      'The embedded database is for trials: it does not flush to disk. Use PostgreSQL 15 or later.',
    );
  }
  if (!rows[0]?.indexesThai) {
    throw new ConfigError(
      'This database cannot index Thai text. Create it with a UTF-8 LC_CTYPE, such as C.utf8.',
    );
  }
}

/** The keys given must begin with every key that this database has been used with, in their order. */
async function checkKeys(db: pg.Client, kind: 'data' | 'audit', keys: string[]): Promise<void> {
  const ids = keys.map(keyIdOf);
  if (((await readSetting(db, `${kind}-keys`)) ?? []).some((id, index) => id !== ids[index])) {
    const name = kind.toUpperCase();
    throw new ConfigError(
      `This database was set up with another ${kind} key than TALAD_${name}_KEY. ` +
        `To replace a key, list the earlier ones in TALAD_OLD_${name}_KEYS, oldest first.`,
    );
  }
  await writeSetting(db, `${kind}-keys`, ids);
}

async function readSetting(db: pg.Client, name: string): Promise<string[] | undefined> {
  return (await db.query<{ value: string[] }>('SELECT value FROM "Setting" WHERE name = $1', [name])).rows[0]
    ?.value;
}

async function writeSetting(db: pg.Client, name: string, value: string[]): Promise<void> {
  await db.query(
    'INSERT INTO "Setting" VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value',
    [name, JSON.stringify(value)],
  );
}

/** Each role and grant is offered once, so that what an admin takes away stays away. */
async function seedRoles(db: pg.Client): Promise<void> {
  const seeded = new Set(await readSetting(db, 'seeded'));
  for (const [id, name] of Object.entries(seededRoles).filter(([role]) => !seeded.has(role))) {
    await db.query(`INSERT INTO "Role" (id, "nameEn", "nameTh", permissions) VALUES ($1, $2, $3, '{}')`, [
      id,
      name.en,
      name.th,
    ]);
    seeded.add(id);
  }
  for (const permission of allPermissions.filter((name) => !seeded.has(name))) {
    await db.query(`UPDATE "Role" SET permissions = permissions || $1::text WHERE id = ANY($2)`, [
      permission,
      permissions[permission].roles,
    ]);
    seeded.add(permission);
  }
  await writeSetting(db, 'seeded', [...seeded]);
}

async function seedMenu(db: pg.Client): Promise<void> {
  const entries = menuSeeds.map(({ id, parent, title, icon, order }) => ({
    id,
    parentId: parent?.id,
    titleEn: title.en,
    titleTh: title.th,
    icon,
    allowedRoles: [],
    // Dated by its place, so that an entry from a later release still lands among its neighbours.
    createdAt: new Date(order * 1000),
  }));
  await db.query(
    `INSERT INTO "MenuEntry" SELECT * FROM json_populate_recordset(NULL::"MenuEntry", $1) ON CONFLICT DO NOTHING`,
    [JSON.stringify(entries)],
  );
}
