import { reportOrders, reports } from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import type { Bench } from '../bench';

export const load = ['index'];

function periodBy(bench: Bench) {
  const to = addDays(bangkokDay(Date.now()), 1 - bench.random(30));
  return { from: addDays(to, -bench.random(60)), to };
}

export async function loadReports(bench: Bench, suffix = '') {
  const client = await bench.talad.client('finance');
  const period = () => periodBy(bench);
  await bench.load(`report-summary${suffix}`, client, reports.sales.summary, period);
  await bench.load(`report-by-day${suffix}`, client, reports.fees.list, period);
  await bench.load(`report-by-province${suffix}`, client, reports.logistics.list, period);
  await bench.load(`report-by-supplier${suffix}`, client, reports.income.list, period);
  await bench.load(`report-open-orders${suffix}`, client, reportOrders.open, () => ({
    page: bench.random(5),
  }));
}

export async function measure(bench: Bench) {
  const client = await bench.talad.client('finance');
  await loadReports(bench);
  await bench.load('report-orders', client, reportOrders.behind, () => ({
    ...periodBy(bench),
    supplierId: bench.random(140),
  }));
  await bench.time('report-pdf', async () => {
    const job = await client.finished((await client.ok(reports.income.pdf)).id);
    if (job.state !== 'done') throw new Error(JSON.stringify(job));
  });
}
