// Runs a command with a throwaway PostgreSQL and Redis on loopback, named in TEST_DATABASE_URL and TEST_REDIS_URL.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startServices } from './services';

const [command = '', ...args] = process.argv.slice(2);
// Far from UTC and from Bangkok, so that nothing passes by assuming either.
const services = await startServices({
  timezone: 'America/Los_Angeles',
  fsync: 'off',
  max_connections: '300',
});
process.on('SIGINT', () => {}); // The command gets it too, and its end is what stops the services.
try {
  const env = { ...process.env, TEST_DATABASE_URL: services.databaseUrl, TEST_REDIS_URL: services.redisUrl };
  const [status] = await once(spawn(command, args, { env, stdio: 'inherit' }), 'exit');
  process.exitCode = status ?? 1;
} finally {
  await services.stop();
}
