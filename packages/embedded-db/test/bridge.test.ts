import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import pg from 'pg';
import { createEmbeddedDatabase } from '../../../apps/server/test/support/database';

let database;
let pool: pg.Pool;

beforeAll(async () => {
  database = await createEmbeddedDatabase();
  pool = new pg.Pool({ connectionString: database.url, max: 8 });
  await pool.query('CREATE TABLE item (id int PRIMARY KEY)');
});
afterAll(async () => {
  await pool.end();
  await database.drop();
});

async function connect(url = database.url) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  return client;
}

const ids = async () => (await pool.query('SELECT id FROM item ORDER BY id')).rows.map((row) => row.id);

test('clients working at once each get their own rows, errors and transactions', async () => {
  const run = async (kind, id) => {
    if (kind === 'read') return (await pool.query('SELECT $1::int AS id', [id])).rows[0].id;
    if (kind === 'error')
      return pool.query('SELECT 1 / $1::int', [0]).catch((error) => error.code === '22012' && id);
    const client = await pool.connect();
    await client.query('BEGIN');
    const { rows } = await client.query('INSERT INTO item VALUES ($1) RETURNING id', [id]);
    await nextTurn();
    await client.query(kind);
    client.release();
    return rows[0].id;
  };
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom('read', 'error', 'COMMIT', 'ROLLBACK'), { minLength: 10, maxLength: 40 }),
      async (kinds) => {
        await pool.query('TRUNCATE item');
        expect(await Promise.all(kinds.map(run))).toEqual(kinds.map((_, id) => id));
        expect(await ids()).toEqual(kinds.flatMap((kind, id) => (kind === 'COMMIT' ? id : [])));
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});

test('a client that vanishes in a transaction is rolled back, and frees the session', async () => {
  const client = await connect();
  await client.query('BEGIN; INSERT INTO item VALUES (1000)');
  client.connection.stream.destroy();
  expect(await ids()).not.toContain(1000);
});

test('a notification reaches only those who listen on its channel', async () => {
  const [listener, other] = [await connect(), await connect()];
  const overheard = [];
  other.on('notification', ({ channel }) => overheard.push(channel));
  await Promise.all([
    listener.query('LISTEN "News"'),
    other.query('-- As BullMQ sends it.\nlisten Weather;'),
  ]);
  const heard = Promise.all([once(listener, 'notification'), once(other, 'notification')]);
  await pool.query(`SELECT pg_notify('News', 'ข่าว'), pg_notify('weather', '')`);
  expect([(await heard)[0][0].payload, overheard]).toEqual(['ข่าว', ['weather']]);
  await Promise.all([listener.end(), other.end()]);
});

test('a large value makes the round trip', async () => {
  const bytes = Buffer.alloc(3e6, 'ตลาด');
  expect((await pool.query('SELECT $1::bytea AS bytes', [bytes])).rows[0].bytes.equals(bytes)).toBe(true);
});

test('without the password there is no way in', async () => {
  await expect(connect(database.url.replace(/:\w+@/, ':guess@'))).rejects.toThrow(
    'password authentication failed',
  );
});
