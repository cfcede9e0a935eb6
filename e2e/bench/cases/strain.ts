// What other people feel while the server is busy, or while one upstream service hangs.
import { imports, orders, products, suppliers } from '@talad/contract';
import { orderCalls } from '@talad/upstream';
import type { Bench } from '../bench';
import { stockSheet } from './stock';

export async function measure(bench: Bench) {
  const { talad } = bench;
  const [sales, catalogue, finance] = await Promise.all(
    ['sales', 'catalogue', 'finance'].map((role) => talad.client(role)),
  );
  const list = (name) => bench.load(name, sales, suppliers.list, () => ({ page: bench.random(2) }));

  /** Repeats each piece of work for as long as the list is measured. */
  async function during(name: string, work: (() => Promise<unknown>)[], end = async () => {}) {
    if (!bench.options.only.test(name)) return;
    const measured = new AbortController();
    const working = work.map(async (once) => {
      while (!measured.signal.aborted) await once();
    });
    await list(name).finally(() => measured.abort());
    await Promise.all([end(), ...working]);
  }

  const file = await stockSheet(bench, catalogue);
  await list('list-idle');
  await during('list-busy', [
    () => catalogue.export(products.list, { format: 'xlsx' }),
    () => catalogue.ok(imports.previewStock, { supplierId: '20', rows: 'none' }, { file }),
  ]);

  await talad.sandbox({ hung: orderCalls.list.path });
  const waiting = Array.from({ length: 100 }, () => async () => {
    await finance.call(orders.list, { sort: 'placedAt' });
    await new Promise((done) => setTimeout(done, 5000));
  });
  await during('list-beside-hung', waiting);
  await talad.sandbox({ hung: null });
}
