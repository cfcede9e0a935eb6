import { assignments, batches } from '@talad/contract';
import type { Client } from './client';

export const csv = (...lines: string[]) => Buffer.from(lines.join('\r\n'));

export function someProducts(count: number, first = 1) {
  return Array.from({ length: count }, (_, index) => ({
    id: String(first + index),
    name: `สินค้า ${first + index}`,
  }));
}

export async function previewAssignment(
  client: Client,
  supplierIds: (string | number)[],
  products: object = someProducts(3),
) {
  const input = { supplierIds: supplierIds.map(String), products, quantity: 7, unitPrice: '19.50' };
  return (await client.ok(assignments.preview, input)).id;
}

/** The batch's counts, without the zeros. */
export async function countsOf(client: Client, id: string) {
  const { counts } = await client.ok(batches.get, { id });
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}

/** Starts or retries a batch, and gives its counts once the job has ended. */
export async function runBatch(client: Client, id: string, how: 'start' | 'retry' = 'start') {
  const job = await client.finished((await client.ok(batches[how], { id })).id);
  if (job.state !== 'done') throw new Error(`Batch: ${JSON.stringify(job)}`);
  return countsOf(client, id);
}
