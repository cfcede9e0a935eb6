import { reportOrders, reports } from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import type { Bench } from '../bench';

export const load = ['index'];

export async function measure(bench: Bench) {
  const client = await bench.talad.client('finance');
  const period = () => {
    const to = addDays(bangkokDay(Date.now()), 1 - bench.random(30));
    return { from: addDays(to, -bench.random(60)), to };
  };
  const run = async (suffix: string) => {
    await bench.load(`report-summary${suffix}`, client, reports.sales.summary, period);
    await bench.load(`report-by-day${suffix}`, client, reports.fees.list, period);
    await bench.load(`report-by-province${suffix}`, client, reports.logistics.list, period);
    await bench.load(`report-by-supplier${suffix}`, client, reports.income.list, period);
    await bench.load(`report-open-orders${suffix}`, client, reportOrders.open, () => ({
      page: bench.random(5),
    }));
  };
  await run('');
  await bench.load('report-orders', client, reportOrders.behind, () => ({
    ...period(),
    supplierId: bench.random(140),
  }));
  await bench.time('report-pdf', async () => {
    const job = await client.finished((await client.ok(reports.income.pdf)).id);
    if (job.state !== 'done') throw new Error(JSON.stringify(job));
  });
}
