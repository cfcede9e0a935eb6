import { orders, products, search } from '@talad/contract';
import type { Bench } from '../bench';

export const load = ['index'];

const TABLES = ['IndexedProduct', 'IndexedSupplier', 'IndexedGrocery'];

export async function measure(bench: Bench) {
  const { db } = bench.talad;
  const client = await bench.talad.client('admin');
  const { items } = await client.ok(products.list, { pageSize: 1000 });

  // Common words, single letters, parts of one name, order numbers, barcodes, and words that nothing holds.
  const numbers = (await client.ok(orders.list, { pageSize: 1000 })).items.map((order) => order.orderNo);
  const terms = items.flatMap(({ name, barcode }, index) => [
    ['น้ำดื่ม', 'นม', 'ข้าว', 'ทอง', 'ก', 'ร้าน'][index % 6],
    name.slice(2, 8),
    numbers[index % numbers.length].slice(0, -(index % 3) || undefined),
    name.split(' ').slice(0, 3).join(' '),
    [barcode ?? '2000', `ไม่มี${index}`][index % 2],
  ]);
  const anyTerm = () => ({ q: terms[bench.random(terms.length) - 1] });
  await bench.load('search', client, search.records, anyTerm);

  // Numbers are found in a B-tree, so only the tables that are searched by name are cut down.
  const rebuild = (table) => db.query(`VACUUM (FULL, ANALYZE) "${table}"`);
  for (const table of TABLES) {
    await db.query(`CREATE TABLE "Aside${table}" AS SELECT * FROM "${table}" WHERE abs(hashtext(id)) % 10 > 0;
      DELETE FROM "${table}" WHERE abs(hashtext(id)) % 10 > 0`);
    await rebuild(table);
  }
  await bench.load('search-tenth', client, search.records, anyTerm);
  for (const table of TABLES) {
    await db.query(`INSERT INTO "${table}" TABLE "Aside${table}"; DROP TABLE "Aside${table}"`);
    await rebuild(table);
  }
}
