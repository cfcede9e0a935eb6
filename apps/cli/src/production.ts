import {
  Database,
  parseConfig,
  prepareDatabase,
  type Running,
  serveMetrics,
  startApi,
  startWorker,
} from '@talad/server';
import { distFolder, stopOnSignal } from './environment';

export async function run(parts: { api?: boolean; worker?: boolean }): Promise<void> {
  const config = parseConfig(process.env, { trial: false, distFolder });
  await prepareDatabase(config);
  const running: Running[] = [];
  stopOnSignal(() => Promise.all(running.map((app) => app.close())));
  if (parts.api) running.push((await startApi(config)).app);
  if (parts.worker) running.push(await startWorker(config));
  if (config.metrics) await serveMetrics((running[0] as Running).get(Database), config.metrics);
  console.error(
    parts.api
      ? `Talad is serving ${config.publicUrl.origin} on ${config.host}:${config.port}.`
      : 'The worker is running.',
  );
}
