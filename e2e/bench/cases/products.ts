import { addresses, geography, products } from '@talad/contract';
import { newProduct } from '../../../apps/server/test/support/catalogue';
import type { Bench } from '../bench';

// Each is in a twentieth of the names.
const WORDS = ['น้ำดื่ม', 'กระดาษ', 'น้ำมัน', 'น้ำยา', 'ม้วน'];

export async function measure(bench: Bench) {
  const client = await bench.talad.client('catalogue');
  const { total, items } = await client.ok(products.list, { pageSize: 1000 });
  const pages = total / 50;
  const anyBarcode = () => ({ barcode: items[bench.random(items.length) - 1].barcode });

  // Made first, so that the worker's own first pass does not run during the other cases.
  await client.ok(products.list, anyBarcode());
  await bench.load('list', client, products.list, () => ({ page: bench.random(Math.min(pages, 20)) }));
  await bench.load('thai-search', client, products.list, () => ({
    q: WORDS[bench.random(WORDS.length) - 1],
    page: bench.random(Math.min(pages / 20, 10)),
  }));
  await bench.load('deep-page', client, products.list, () => ({
    page: Math.floor(pages * 0.89) + bench.random(pages * 0.02),
  }));
  await bench.load('barcode', client, products.list, anyBarcode);
  await bench.load('product-create', client, products.create, () =>
    newProduct({ categoryId: '8', subCategoryId: '20' }),
  );
  await bench.time('product-index', () => client.ok(products.list, anyBarcode()), {
    doneBy: 'server',
    before: () => bench.talad.db.query('TRUNCATE "IndexedProduct"; UPDATE "IndexPass" SET "asOf" = NULL'),
  });
  await bench.time('catalogue-pdf', async () => {
    const job = await client.finished((await client.ok(products.pdf, { filters: { q: 'น้ำดื่ม' } })).id);
    if (job.state !== 'done') throw new Error(JSON.stringify(job));
  });
  await bench.time('geography-load', () => client.ok(geography.subDistrict.list), {
    doneBy: 'server',
    before: () => bench.talad.db.query('TRUNCATE "Lookup"'),
  });
  await client.ok(addresses.search, { q: '10110' });
  await bench.load('address-search', client, addresses.search, () => ({ q: `${9 + bench.random(87)}1` }));
}
