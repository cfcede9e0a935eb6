import { groceries, orders, products, search, suppliers, transactions } from '@talad/contract';
import { groceryCalls, orderCalls, productCalls, supplierCalls, transactionCalls } from '@talad/upstream';
import { LedgerSync } from '../src/features/ledger/ledger-sync';
import { ProductIndex } from '../src/features/products/product-index';
import { GroceryIndex, SupplierIndex } from '../src/features/search/business-indexes';
import { newProduct } from './support/catalogue';
import { type Client, faults, useTalad } from './support/talad';

const talad = useTalad({ worker: true });
let admin: Client;
beforeAll(async () => {
  admin = await talad.signIn('admin');
});

const indexes = () => [SupplierIndex, GroceryIndex, ProductIndex].map((index) => talad.app.get(index));
const loaded = () => Promise.all(indexes().map((index) => index.complete()));
const found = async (q, client = admin) => (await client.ok(search.records, { q })).items;
const names = async (q) => (await found(q)).map((hit) => hit.name);
const add = (name, fields = {}) => admin.ok(products.create, newProduct({ name, ...fields }));
const lists = [
  ['suppliers', suppliers.list, supplierCalls.list],
  ['groceries', groceries.list, groceryCalls.list],
  ['products', products.list, productCalls.list],
];

test('until a first pass ends, search says so and no list falls back', async () => {
  expect((await admin.ok(search.records, { q: 'น้ำ' })).incomplete).toEqual([
    'order',
    'transaction',
    'supplier',
    'grocery',
    'product',
  ]);
  for (const [, list, call] of [...lists, ['orders', orders.list, orderCalls.list]]) {
    talad.upstream.always(call, faults.down);
    expect((await admin.fails(list)).code).toBe('upstream-down');
  }
});

describe('search', () => {
  beforeAll(async () => {
    // More rows than the sample, so that those added below are found only through the indexes.
    await talad.sql(`INSERT INTO sandbox.product ("ProductName", "ProductCategoryId", "ProductSubCategoryId", "ProductDescription", "ProductSummary", "Barcode", "ProductOwner")
      SELECT 'filler ' || n, 1, 1, '', '', '', 'KK' FROM generate_series(1, 700) n`);
    await loaded();
    for (const name of ['ฮฮหมี่กรอบ', 'ฮฮหมูกรอบ', 'ฮฮน้ำปลาร้า', 'ตราฆฌ ๒๕ Ml', 'ฆฌ', '100%_แท้']) await add(name);
  });

  test('keeps marks apart, and folds look-alikes', async () => {
    expect(await names('ฮหมี่')).toEqual(['ฮฮหมี่กรอบ']);
    expect((await names('หมี่')).filter((name) => !name.includes('หมี่'))).toEqual([]);
    for (const q of ['ฮน\u0E4D\u0E49\u0E32ปลา', 'ฮน\u0E49\u0E4D\u0E32', 'ปลา\u200Bร้า'])
      expect(await names(q)).toEqual(['ฮฮน้ำปลาร้า']);
    expect(await names('น\u0E4D\u0E49\u0E32ปลา')).toContainEqual(expect.stringMatching(/^น้ำปลา/));
  });

  test('finds a rare word of two letters, words in any order, and symbols as text', async () => {
    expect(await names('ฆฌ')).toEqual(['ฆฌ', 'ตราฆฌ ๒๕ Ml']);
    expect(await names('ml 25 ฆฌ')).toEqual(['ตราฆฌ ๒๕ Ml']);
    expect([await names('%_'), await names("'\\"), await names(' ')]).toEqual([['100%_แท้'], [], []]);
  });

  test('finds a barcode by its start, and a record by its id', async () => {
    const { id } = await add('มีรหัส', { barcode: '0077123456' });
    expect(await found('๐๐77 12')).toMatchObject([
      { kind: 'product', id, detail: '0077123456', link: `/product/components/EditProduct?id=${id}` },
    ]);
    expect(await found('7')).toContainEqual(
      expect.objectContaining({ kind: 'supplier', id: '7', link: '/wholesale/ws-detail?id=7' }),
    );
  });

  test('shows only what the person may open, and six of each', async () => {
    const kinds = async (permissions) =>
      (await found('า', await talad.signIn(await talad.createRole(permissions)))).map((hit) => hit.kind);
    expect(await kinds([])).toEqual([]);
    expect(await kinds(['groceries.read'])).toEqual(Array(6).fill('grocery'));
    const reader = await talad.signIn(await talad.createRole(['catalogue.read']));
    expect((await found('ฮหมู', reader))[0].link).toMatch(/^\/product\?q=/);
  });

  test('keeps no personal data', async () => {
    const kept = JSON.stringify(await talad.sql('TABLE "IndexedSupplier" UNION ALL TABLE "IndexedGrocery"'));
    const secrets =
      await talad.sql(`SELECT unnest(ARRAY["CitizenId", "TaxId", "ContactName", "Phoneno", "Email"]::text[]) AS text FROM sandbox.supplier
      UNION SELECT unnest(ARRAY["ContactName", "Phoneno"]) FROM sandbox.grocery`);
    expect([kept.length > 10_000, secrets.filter(({ text }) => text && kept.includes(text))]).toEqual([
      true,
      [],
    ]);
  });

  test('survives a name that Postgres cannot store', async () => {
    const Data = [{ SupplierId: 1, SupplierName: 'ฬฬ\u0000 \ud83d \\u0000' }];
    talad.upstream.always(supplierCalls.list, faults.answer({ Data: { Total: 1, Data } }));
    await talad.app.get(SupplierIndex).complete(0);
    expect(await names('ฬฬ')).toEqual(['ฬฬ\uFFFD \uFFFD \\u0000']);
    talad.upstream.reset();
    await talad.app.get(SupplierIndex).complete(0);
  });
});

describe.each(lists)('while upstream is down, the list of %s', (_, list, call) => {
  beforeAll(loaded);

  test('is the dated copy, searched and paged, until upstream is back', async () => {
    const live = await admin.ok(list, { pageSize: 1000, q: 'ร' });
    talad.upstream.always(call, faults.down);
    const pages = [
      await admin.ok(list, { q: 'ร', pageSize: 2 }),
      await admin.ok(list, { q: 'ร', pageSize: 2, page: 2 }),
    ];
    const ids = live.items.map((row) => Number(row.id)).sort((a, b) => b - a);
    expect(pages.flatMap((page) => page.items.map((row) => Number(row.id)))).toEqual(ids.slice(0, 4));
    expect([live.total > 2, pages[0].total, pages[0].asOf]).toEqual([true, live.total, expect.any(String)]);
    talad.upstream.reset();
    expect(await admin.ok(list)).not.toHaveProperty('asOf');
  });

  test('is not exported from the copy, or shown to someone without the permission', async () => {
    talad.upstream.always(call, faults.down);
    expect((await admin.finished((await admin.ok(list.export, { format: 'csv' })).id)).failure.code).toBe(
      'upstream-down',
    );
    expect((await (await talad.signIn()).fails(list)).code).toBe('forbidden');
  });
});

test('a filter that the copy cannot apply names the service that is down', async () => {
  talad.upstream.always(productCalls.list, faults.down);
  expect(await admin.fails(products.list, { categoryId: '1' })).toMatchObject({
    code: 'upstream-down',
    service: 'product',
  });
});

describe('orders and transactions', () => {
  beforeAll(async () => {
    // A few days are enough, and quick to read.
    await talad.sql(
      `DELETE FROM sandbox.statement WHERE "StartedAt" < now() - interval '10 days'; DELETE FROM sandbox.orders WHERE "PlacedAt" < now() - interval '10 days'`,
    );
    await talad.app.get(LedgerSync).catchUp();
  });

  test('are found by their numbers, by those who may see them', async () => {
    const [order] = (await admin.ok(orders.list)).items;
    const [payOut] = (await admin.ok(transactions.payOut)).items;
    const reply = await admin.ok(search.records, { q: order.orderNo.toLowerCase() });
    expect(reply).toMatchObject({
      incomplete: [],
      asOf: expect.any(String),
      items: [{ kind: 'order', id: order.id }],
    });
    const [hit] = await found(payOut.transactionNo);
    const { pathname, searchParams } = new URL(hit.link, talad.origin);
    expect([hit.id, pathname]).toEqual([payOut.id, '/finance/transactionout']);
    expect((await admin.ok(transactions.payOut, Object.fromEntries(searchParams))).items).toContainEqual(
      payOut,
    );
    expect(await found(order.orderNo, await talad.signIn('catalogue'))).toEqual([]);
  });

  test.each([
    ['orders', orders.list, orderCalls.list],
    ['transactions', transactions.list, transactionCalls.list],
    ['pay-ins', transactions.payIn, transactionCalls.list],
    ['pay-outs', transactions.payOut, transactionCalls.list],
  ])('the list of %s falls back to the same rows', async (_, list, call) => {
    const rowsOf = ({ items, total }) => [total, items.map((row) => `${row.id} ${row.total}`).sort()];
    const live = await admin.ok(list, { pageSize: 1000 });
    talad.upstream.always(call, faults.down);
    const copy = await admin.ok(list, { pageSize: 1000 });
    expect([live.total > 0, rowsOf(copy), copy.asOf]).toEqual([true, rowsOf(live), expect.any(String)]);
  });
});
