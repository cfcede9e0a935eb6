import type pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';

// In COPY's binary format a row is a count of fields, and each field follows its length.
const [HEADER, COUNT, LENGTH] = [19, 2, 4];
const ignore = (): void => {};

/** A query's one text column as UTF-8. The driver would decode it, which takes longer than the query. */
export async function bytesOf(pool: pg.Pool, query: string): Promise<Buffer[]> {
  // A broken connection fails the query, and would also end the process if nothing listened.
  const db = (await pool.connect()).on('error', ignore);
  const copying = db.query(copyTo(`COPY (${query}) TO STDOUT BINARY`)).toArray();
  const copy = Buffer.concat(await copying.finally(() => db.off('error', ignore).release()));
  const values: Buffer[] = [];
  for (let at = HEADER; copy.readInt16BE(at) === 1;) {
    const start = at + COUNT + LENGTH;
    at = start + copy.readInt32BE(at + COUNT);
    values.push(copy.subarray(start, at));
  }
  return values;
}
