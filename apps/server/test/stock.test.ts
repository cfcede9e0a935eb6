import { assignments, batches, brands, imports, jobs, products, stock } from '@talad/contract';
import { brandCalls, stockCalls, subCategoryCalls } from '@talad/upstream';
import { eventually, faults, useTalad } from './support/talad';
import { countsOf, csv, previewAssignment, runBatch, someProducts } from './support/trade';

const talad = useTalad({ worker: true, upstream: { largestAssignment: 5, concurrency: 8 } });
let catalogue, seller, admin;
beforeAll(async () => {
  [catalogue, seller, admin] = await Promise.all(
    ['catalogue', 'sales', 'admin'].map((role) => talad.signIn(role)),
  );
});

const stockOf = async (supplierId) => (await catalogue.ok(stock.list, { supplierId, pageSize: 1000 })).items;
const held = async (supplierId) =>
  (await stockOf(supplierId)).map((row) => Number(row.productId)).sort((a, b) => a - b);
const upTo = (count) => someProducts(count).map(({ id }) => Number(id));
const sell = (id, count) =>
  talad.sql('UPDATE sandbox.stock SET "Quantity" = "Quantity" - $2 WHERE "SupplierProductDetailId" = $1', [
    id,
    count,
  ]);
const itemsOf = async (batchId, client = catalogue) => (await client.ok(batches.items, { batchId })).items;

describe('stock', () => {
  test('saving a price keeps a sale made meanwhile, and an edited quantity that moved is a conflict', async () => {
    await talad.sql('UPDATE sandbox.stock SET "Quantity" = 100 WHERE "SupplierId" = 5');
    const [first, second] = await stockOf('5');
    await Promise.all([sell(first.id, 5), sell(second.id, 5)]);
    const reply = await catalogue.call(stock.save, {
      supplierId: '5',
      edits: [
        {
          id: first.id,
          name: first.name,
          from: { unitPrice: first.unitPrice },
          to: { unitPrice: '1,250.5' },
        },
        { id: second.id, name: 'renamed since', from: { quantity: 100 }, to: { quantity: 120 } },
      ],
    });
    expect(reply.body.items).toMatchObject([
      { failure: null },
      { failure: { code: 'conflict', conflicts: [{ field: 'quantity', theirs: 95, yours: 120 }] } },
    ]);
    expect((await stockOf('5')).slice(0, 2)).toMatchObject([
      { quantity: 95, unitPrice: '1250.50', status: first.status },
      { quantity: 95 },
    ]);
    expect((await talad.auditOf(reply)).at(-1)).toMatchObject({
      recordType: 'supplier',
      recordId: '5',
      outcome: 'done',
      changes: [{ field: 'unitPrice', to: '1250.50' }],
    });
  });
});

describe('assignment', () => {
  test('it adds only what is lacking, in chunks, and starts once', async () => {
    await runBatch(catalogue, await previewAssignment(catalogue, [10], someProducts(2)));
    talad.upstream.reset();
    const id = await previewAssignment(catalogue, [10, 20], someProducts(12));
    expect(await countsOf(catalogue, id)).toEqual({ pending: 22, skipped: 2 });
    expect(talad.upstream.received(stockCalls.assign)).toEqual([]);
    expect(await admin.fails(batches.start, { id })).toMatchObject({ code: 'not-found' });
    expect(await seller.fails(batches.items, { batchId: id })).toMatchObject({ code: 'not-found' });
    const [one, two] = await Promise.all([
      catalogue.ok(batches.start, { id }),
      catalogue.ok(batches.start, { id }),
    ]);
    expect(one).toEqual(two);
    expect(await runBatch(catalogue, id)).toEqual({ done: 22, skipped: 2 });
    expect([await held('10'), await held('20')]).toEqual([upTo(12), upTo(12)]);
    expect((await stockOf('20'))[0]).toMatchObject({ quantity: 7, unitPrice: '19.50' });
    expect(talad.upstream.received(stockCalls.assign)).toHaveLength(5);
  });

  test('two batches of the same pairs, run together, add each once', async () => {
    const ids = await Promise.all([1, 2].map(() => previewAssignment(catalogue, [30], someProducts(10))));
    talad.upstream.always(stockCalls.assign, faults.slow(100));
    expect(await Promise.all(ids.map((id) => runBatch(catalogue, id)))).toEqual(
      expect.arrayContaining([{ done: 10 }, { skipped: 10 }]),
    );
    expect(await held('30')).toEqual(upTo(10));
  });

  test('a lost reply is settled by asking, and a lost request waits for a person', async () => {
    talad.upstream.once(stockCalls.assign, faults.dropReply);
    talad.upstream.once(stockCalls.assign, faults.dropRequest);
    const id = await previewAssignment(catalogue, [40], someProducts(15));
    expect(await runBatch(catalogue, id)).toEqual({ done: 10, unknown: 5 });
    expect(talad.upstream.received(stockCalls.assign)).toHaveLength(3);
    expect(await runBatch(catalogue, id, 'retry')).toEqual({ done: 15 });
    expect(await held('40')).toEqual(upTo(15));
  });

  test('one refused product does not fail its chunk', async () => {
    const id = await previewAssignment(catalogue, [50], [...someProducts(3), { id: '999999', name: 'ไม่มี' }]);
    expect(await runBatch(catalogue, id)).toEqual({ done: 3, failed: 1 });
    expect((await itemsOf(id))[3].note.en).toContain('The inventory service refused this.');
  });

  test('where stock rows lack a product id, each product is checked', async () => {
    const [{ productId }] = await stockOf('6');
    talad.upstream.always(stockCalls.list, async (_, apply) => {
      const answer = await apply();
      for (const row of answer.body.Data.Data) delete row.ProductId;
      return answer;
    });
    expect(
      await countsOf(catalogue, await previewAssignment(catalogue, [6], someProducts(2, Number(productId)))),
    ).toEqual({ skipped: 1, pending: 1 });
  });

  test('cancelling stops the calls and lists what was done, and the rest can be sent later', async () => {
    let release;
    talad.upstream.always(stockCalls.assign, faults.hold(new Promise((resolve) => (release = resolve))));
    const id = await previewAssignment(catalogue, [60], someProducts(50));
    const job = await catalogue.ok(batches.start, { id });
    await eventually(() => talad.upstream.received(stockCalls.assign).length === 2);
    await catalogue.ok(jobs.cancel, job);
    release();
    await eventually(async () => (await talad.db.supplierLock.count()) === 0);
    expect(talad.upstream.received(stockCalls.assign)).toHaveLength(2);
    expect(await countsOf(catalogue, id)).toEqual({ done: 10, pending: 40 });
    expect(await held('60')).toEqual(
      (await itemsOf(id)).filter(({ state }) => state === 'done').map((item) => Number(item.productId)),
    );
    expect(await runBatch(catalogue, id, 'retry')).toEqual({ done: 50 });
  });

  test('products come from a filter or a file, up to 200,000 pairs', async () => {
    const { total } = await catalogue.ok(products.list, { categoryId: '2' });
    expect(await countsOf(catalogue, await previewAssignment(catalogue, [70], { categoryId: '2' }))).toEqual({
      pending: total,
    });
    const { id } = await catalogue.ok(
      assignments.previewFile,
      { supplierIds: '70', unitPrice: '9' },
      { file: csv('id,qty', '1,4', '2,', '999999,1') },
    );
    expect((await itemsOf(id)).map(({ line, note }) => [line, note.en])).toEqual([
      [2, 'Add 4 at ฿9.00'],
      [3, 'Quantity: Fill this in.'],
      [4, 'No product has this id, barcode or name.'],
    ]);
    const tooMany = {
      supplierIds: upTo(101).map(String),
      products: someProducts(2000),
      quantity: 1,
      unitPrice: '1',
    };
    expect(await catalogue.fails(assignments.preview, tooMany)).toMatchObject({
      code: 'too-many-pairs',
      values: { count: 202_000, limit: 200_000 },
    });
  });
});

describe('imports', () => {
  const previewStock = (supplierId, file) => catalogue.ok(imports.previewStock, { supplierId }, { file });

  test.each([
    ['csv', 'th'],
    ['xlsx', 'en'],
  ])('a %s export in %s comes back as no change', async (format, language) => {
    const carried = await catalogue.export(stock.list, { format, language, filters: { supplierId: '1' } });
    expect(await countsOf(catalogue, (await previewStock('1', carried)).id)).toEqual({ skipped: 120 });
    const file = await catalogue.export(products.list, { format, language });
    expect(await countsOf(catalogue, (await catalogue.ok(imports.previewProducts, {}, { file })).id)).toEqual(
      { skipped: (await catalogue.ok(products.list)).total },
    );
  });

  test('stock rows match by id, barcode or name, and the job sends what the preview showed', async () => {
    const [a, b, c] = await stockOf('7');
    const product = (id) => catalogue.ok(products.get, { id });
    const [{ barcode }, fresh] = await Promise.all([product(b.productId), product('3')]);
    const { id, rows } = await previewStock(
      '7',
      csv(
        'ราคา,QTY,name,Barcode,id',
        `33,,ชื่ออื่น,,${a.productId}`,
        `,900,,${barcode},`,
        `,901,${c.name},,`,
        `5.5,2,${fresh.name},,`,
        '1,-3,ไม่มี,,',
        `1,1,,,${a.productId}`,
      ),
    );
    expect(rows[4]).toMatchObject({
      line: 6,
      barcode: null,
      name: 'ไม่มี',
      quantity: -3,
      unitPrice: '1.00',
      errors: [{ code: 'too-small' }, { code: 'unknown-product' }],
    });
    expect(rows[5].errors).toEqual([{ code: 'repeated-row', limit: 2 }]);
    expect((await itemsOf(id))[0].note.en).toBe(`Unit price ${a.unitPrice} → 33.00`);
    await Promise.all([sell(a.id, 1), sell(c.id, 1)]);
    expect(await runBatch(catalogue, id)).toEqual({ done: 3, failed: 1, invalid: 2 });
    const after = await stockOf('7');
    expect([...after.slice(0, 3), after.at(-1)]).toMatchObject([
      { unitPrice: '33.00', quantity: a.quantity - 1 },
      { quantity: 900 },
      { quantity: c.quantity - 1 },
      { productId: '3', quantity: 2, unitPrice: '5.50' },
    ]);
  });

  test('a new product needs no image, and is made once however often its file is sent', async () => {
    const { subCategory, category } = await catalogue.ok(products.get, { id: '1' });
    const file = csv(
      'name,barcode,category,sub-category,unit',
      `ขนมนำเข้า,0099,${category},${subCategory},1`,
      `ไม่มีหน่วย,,,${subCategory},`,
      'หมวดผิด,,,ไม่มีหมวดนี้,1',
      `ชั้นเดียวกัน,,,${subCategory},1`,
    );
    const [first, second] = await Promise.all(
      [1, 2].map(async () => (await catalogue.ok(imports.previewProducts, {}, { file })).id),
    );
    expect(await runBatch(catalogue, first)).toEqual({ done: 2, invalid: 2 });
    expect(talad.upstream.received(subCategoryCalls.idsIn)).toHaveLength(1);
    expect(await runBatch(catalogue, second)).toEqual({ skipped: 2, invalid: 2 });
    expect((await itemsOf(first)).slice(1, 3).map(({ note }) => note.en)).toEqual([
      'Unit: Fill this in.',
      'Sub-category “ไม่มีหมวดนี้”: Nothing has this name.',
    ]);
    expect((await catalogue.ok(products.list, { q: 'ขนมนำเข้า' })).items).toMatchObject([
      { barcode: '0099', imageUrl: null },
    ]);
  });

  test('a sheet of staff grants nothing that its sender lacks', async () => {
    const manager = await talad.signIn('sales', await talad.createRole(['staff.manage']));
    const file = csv(
      'Username,ชื่อ,Role',
      'Mali.S,มาลี,ฝ่ายขาย',
      'boss,หัวหน้า,"Sales, Admin"',
      `${admin.account.username},มีแล้ว,Sales`,
    );
    const { rows } = await manager.ok(imports.inviteStaff, {}, { file });
    expect(rows).toMatchObject([
      { link: expect.stringContaining('http'), errors: [] },
      { link: null, errors: [{ code: 'role-not-held' }] },
      { link: null, exists: true },
    ]);
    expect(
      await talad.db.staff.findMany({
        where: { username: { in: ['mali.s', 'boss'] } },
        include: { roles: true },
      }),
    ).toMatchObject([{ username: 'mali.s', roles: [{ roleId: 'sales' }] }]);
  });

  test('a template is read back, and a file past a limit is refused', async () => {
    const template = await catalogue.call(imports.template, { kind: 'stock', format: 'csv', language: 'th' });
    expect((await previewStock('1', Buffer.from(`${template.text}1,,,5,6,`))).rows).toMatchObject([
      { quantity: 5, unitPrice: '6.00', errors: [] },
    ]);
    const file = Buffer.from(`id,qty\n${'1,1\n'.repeat(100_001)}`);
    expect(await catalogue.fails(imports.previewStock, { supplierId: '1' }, { file })).toMatchObject({
      code: 'sheet-too-long',
      values: { limit: 100_000 },
    });
  });
});

test('jobs: people see their own, admins everyone’s, and only the owner retries', async () => {
  const owner = await talad.signIn('catalogue');
  talad.upstream.always(brandCalls.list, faults.down);
  const job = await owner.ok(brands.list.export, { format: 'csv' });
  await owner.finished(job.id);
  talad.upstream.reset();
  expect((await owner.ok(jobs.list, { q: 'brands' })).items).toMatchObject([
    { id: job.id, state: 'failed', retryable: true },
  ]);
  expect(await owner.fails(jobs.list, { whose: 'everyone' })).toMatchObject({ code: 'forbidden' });
  expect((await admin.ok(jobs.list, { whose: 'everyone', state: 'failed' })).items).toMatchObject([
    { id: job.id, owner: owner.account.username, retryable: false },
  ]);
  expect(await admin.fails(jobs.retry, job)).toMatchObject({ code: 'not-found' });
  await owner.ok(jobs.retry, job);
  expect(await owner.finished(job.id)).toMatchObject({ state: 'done', failure: null });
  expect(await owner.fails(jobs.retry, job)).toMatchObject({ code: 'job-not-retryable' });
  expect(await owner.ok(jobs.workers)).toEqual({ running: 1 });
});
