import { suppliers } from '@talad/contract';
import type { Bench } from '../bench';

export async function measure(bench: Bench) {
  const client = await bench.talad.client('sales');
  const count = (await client.ok(suppliers.list)).total;
  await bench.load('supplier-list', client, suppliers.list, () => ({ page: bench.random(count / 50) }));
  await bench.load('supplier-detail', client, suppliers.get, () => ({ id: bench.random(count) }));
  await bench.time('supplier-xlsx', () => client.export(suppliers.list, { format: 'xlsx' }));
}
