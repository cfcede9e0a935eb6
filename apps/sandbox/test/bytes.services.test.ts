import pg from 'pg';
import { bytesOf } from '../src/core/bytes';

test('a connection that breaks during a copy fails that query alone', async () => {
  const pool = new pg.Pool({ connectionString: process.env.TEST_DATABASE_URL });
  pool.once('acquire', (db) => setImmediate(() => db.connection.stream.destroy()));
  await expect(bytesOf(pool, 'SELECT pg_sleep(5)::text')).rejects.toThrow('Connection terminated');
  expect((await bytesOf(pool, `SELECT unnest(ARRAY['น้ำ', ''])`)).map(String)).toEqual(['น้ำ', '']);
  await pool.end();
});
