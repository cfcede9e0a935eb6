// A trial that restarts when the server's code changes, behind Vite, which reloads the console in place.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'rolldown';
import { createServer } from 'vite';
import { nodeBundle } from './bundle';

const port = Number(process.env.PORT || 3000);
const apiPort = port + 1;
let trial: ChildProcess | undefined;

async function stopTrial(): Promise<void> {
  if (trial?.exitCode === null && trial.kill()) await once(trial, 'exit');
  trial = undefined;
}

const vite = await createServer({
  root: 'apps/console',
  clearScreen: false,
  server: {
    host: '127.0.0.1',
    port,
    strictPort: true,
    proxy: { '/api': { target: `http://127.0.0.1:${apiPort}` } },
  },
});
await vite.listen();

const watcher = watch(nodeBundle).on('event', async (event) => {
  if (event.code === 'ERROR') console.error(event.error.message);
  if (event.code === 'BUNDLE_START') await stopTrial();
  if (event.code !== 'BUNDLE_END') return;
  const env = { ...process.env, PORT: String(apiPort), TALAD_PUBLIC_URL: `http://127.0.0.1:${port}` };
  trial = spawn(process.execPath, ['dist/node/talad.js', 'start'], { env, stdio: 'inherit' });
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(
    signal,
    () => void Promise.all([watcher.close(), vite.close(), stopTrial()]).then(() => process.exit()),
  );
}
