import type pg from 'pg';

/**
 * A restored database holds sessions that were ended since, and jobs that have since sent their writes.
 * The first start on each copy ends both. Pay-outs need no such step: `payouts_freeze()` stops them at once.
 */
export async function distrustRestored(db: pg.ClientBase): Promise<void> {
  const { rowCount: isNewCopy } = await db.query(
    `INSERT INTO "Setting" SELECT 'restored-copy', to_jsonb(copy) FROM payouts_freeze() WHERE frozen
     ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE "Setting".value <> excluded.value`,
  );
  if (!isNewCopy) return;
  await db.query('DELETE FROM "Session"');
  await db.query(
    `UPDATE "Job" SET state = 'failed', failure = '{"code": "job-restored"}', "finishedAt" = now()
     WHERE state IN ('queued', 'running')`,
  );
}

/** For a restore that leaves no trace in the database, such as a disk's snapshot. Rewriting the row names a new copy. */
export async function declareRestored(db: pg.ClientBase): Promise<void> {
  await db.query(`UPDATE "Setting" SET value = '"restored"' WHERE name = 'payouts-database'`);
}
