import { jobs, isUnderWay, orders } from '@talad/contract';
import type { Bench } from '../bench';

/** Every order of the large seed in one file, for the worker's memory. */
export async function measure(bench: Bench) {
  const finance = await bench.talad.client('finance');
  await bench.time(
    'xlsx-1m',
    async () => {
      const { id } = await finance.ok(orders.list.export, { format: 'xlsx' });
      let job;
      do job = await finance.ok(jobs.get, { id, waitMs: 5000 });
      while (isUnderWay(job));
      if (job.state !== 'done') throw new Error(JSON.stringify(job));
    },
    { runs: 1 },
  );
}
