import { bangkokDay } from '@talad/thai';
import type pg from 'pg';
import type { Feature, SeedSize } from './feature';
import { Random } from './random';

const INSTALL_LOCK = 72_707_370;

/** Creates and seeds the features that are missing. With a size, it first drops them all. */
export async function install(pool: pg.Pool, features: Feature[], freshSize?: SeedSize): Promise<void> {
  const db = await pool.connect();
  try {
    await db.query(`BEGIN; SELECT pg_advisory_xact_lock(${INSTALL_LOCK})`);
    if (freshSize) await db.query('DROP SCHEMA IF EXISTS sandbox CASCADE');
    await db.query(`CREATE SCHEMA IF NOT EXISTS sandbox;
      CREATE TABLE IF NOT EXISTS sandbox.installed (name text PRIMARY KEY, size text NOT NULL)`);
    const { rows } = await db.query<{ name: string; size: SeedSize }>('SELECT * FROM sandbox.installed');
    const size = freshSize ?? rows[0]?.size ?? 'small';
    for (const feature of features.filter(({ name }) => !rows.some((row) => row.name === name))) {
      await db.query(feature.schema);
      await feature.seed?.({ db, size, random: new Random(feature.name), today: bangkokDay(Date.now()) });
      await db.query('INSERT INTO sandbox.installed VALUES ($1, $2)', [feature.name, size]);
    }
    await db.query('COMMIT');
    db.release();
  } catch (error) {
    db.release(true);
    throw error;
  }
}
