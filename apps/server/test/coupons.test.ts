import { coupons, notices, packages, promotions } from '@talad/contract';
import { couponCalls, noticeCalls, packageCalls } from '@talad/upstream';
import { readSheet } from 'read-excel-file/node';
import { picture } from './support/images';
import { assignCoupon, couponFields, daysAhead, HOSTILE } from './support/marketing';
import { type Client, eventually, faults, useTalad } from './support/talad';

const talad = useTalad({ worker: true, upstream: { couponShopsPerCall: 100 } });
let client: Client;
beforeAll(async () => (client = await talad.signIn('marketing')));

const add = async (fields = {}) => (await client.ok(coupons.create, couponFields(fields))).id;
const range = (count) => Array.from({ length: count }, (_, index) => String(index + 1));
const holders = async (id) =>
  (
    await talad.sql(
      'SELECT "GroceryId"::text AS id FROM sandbox.coupon_holder WHERE "CouponId" = $1 ORDER BY "GroceryId"',
      [id],
    )
  ).map((row) => row.id);
const batches = async (couponId) => (await client.ok(coupons.batches, { couponId })).items;
const statesOf = async (couponId) => (await batches(couponId)).map(({ state }) => state).sort();

describe('coupons', () => {
  test('a Buddhist year is the same day as its Gregorian twin, however often it is saved', async () => {
    const [year, month, day] = daysAhead(40).split('-');
    const typed = `${day}/${month}/${Number(year) + 543}`;
    const thaiDigits = typed.replace(/\d/g, (digit) => '๐๑๒๓๔๕๖๗๘๙'[digit]);
    const first = await client.ok(coupons.get, {
      id: await add({ start: typed, end: thaiDigits, discount: '๑,๒๕๐.๕' }),
    });
    await add({ start: first.start, end: first.end, discount: first.discount });
    const [once, twice] = talad.upstream.received(couponCalls.create).map(({ body }) => body);
    expect(twice).toEqual(once);
    expect(once).toMatchObject({
      DiscountAmount: 1250.5,
      Start: `${year}-${month}-${day}T00:00:00+07:00`,
      End: `${year}-${month}-${day}T23:59:59+07:00`,
    });
  });

  test.each([
    [{ discount: '0' }, 'discount', 'too-small'],
    [{ discount: '100000.01' }, 'discount', 'too-large'],
    [{ minSpend: '1.005' }, 'minSpend', 'not-an-amount'],
    [{ limit: 1 }, 'limitPerShop', 'over-coupon-limit'],
    [{ end: daysAhead(1) }, 'end', 'before-start'],
    [{ start: daysAhead(-9), end: daysAhead(-2) }, 'end', 'already-over'],
    [{ end: daysAhead(3000) }, 'end', 'too-far-ahead'],
    [{ start: '31/02/2570' }, 'start', 'not-a-day'],
  ])('%j is refused', async (fields, field, code) => {
    expect((await client.fails(coupons.create, couponFields(fields))).fields).toMatchObject([
      { field, code },
    ]);
  });

  test('a create whose reply is lost is found again, and not repeated', async () => {
    talad.upstream.once(couponCalls.create, faults.dropReply);
    const id = await add({ name: 'Lost reply', type: 'shipping' });
    expect((await client.ok(coupons.list, { q: 'lost reply' })).items).toMatchObject([
      { id, type: 'shipping' },
    ]);
  });

  test('the list filters by state, type and days, and pages what upstream gives whole', async () => {
    await add({ name: 'Filtered A', start: daysAhead(-3) });
    await add({ name: 'Filtered B', type: 'shipping', start: daysAhead(20), end: daysAhead(30) });
    const names = async (filters) =>
      (await client.ok(coupons.list, { q: 'Filtered', sort: 'name', ...filters })).items
        .map(({ name }) => name.at(-1))
        .join('');
    const filters = [
      {},
      { state: 'running' },
      { state: 'upcoming' },
      { state: 'ended' },
      { type: 'shipping' },
      { from: daysAhead(15) },
      { to: daysAhead(15) },
      { page: 2, pageSize: 1 },
    ];
    expect(await Promise.all(filters.map(names))).toEqual(['AB', 'A', 'B', '', 'B', 'B', 'A', 'B']);
  });

  test('a formula or a script in a name is text in both exports', async () => {
    await add({ name: HOSTILE });
    const exported = (format) => client.export(coupons.list, { format, filters: { q: '=1+1' } });
    expect((await exported('csv')).toString()).toContain(`\r\n'${HOSTILE},`);
    expect((await readSheet(await exported('xlsx')))[1][0]).toBe(HOSTILE);
  });
});

describe('assigning', () => {
  test('the quote is capped by the uses in all, and must be confirmed exactly', async () => {
    const id = await add({ limit: 7 });
    expect(await client.ok(coupons.quote, { id, shopIds: ['1', '2', '2'] })).toEqual({
      shops: 2,
      skipped: 0,
      greatestCost: '202.00',
    });
    expect(await client.ok(coupons.quote, { id, shopIds: 'all' })).toEqual({
      shops: 400,
      skipped: 0,
      greatestCost: '353.50',
    });
    for (const confirmed of [
      { shops: 399, greatestCost: '353.50' },
      { shops: 400, greatestCost: '353.49' },
    ])
      expect((await client.fails(coupons.assign, { id, shopIds: 'all', confirmed })).code).toBe(
        'coupon-cost-changed',
      );
    expect(await batches(id)).toEqual([]);
  });

  test('a double click assigns once, and so do two colleagues at the same moment', async () => {
    const id = await add();
    const request = {
      id,
      shopIds: range(250),
      confirmed: await client.ok(coupons.quote, { id, shopIds: range(250) }),
    };
    const click = () => client.ok(coupons.assign, request, { headers: { 'idempotency-key': 'one-click' } });
    const [job, again] = await Promise.all([click(), click()]);
    expect(again).toEqual(job);
    expect(await client.finished(job.id)).toMatchObject({ state: 'done', done: 250, total: 250 });
    expect([await holders(id), talad.upstream.received(couponCalls.assignShops).length]).toEqual([
      range(250),
      3,
    ]);

    const rest = { id, shopIds: 'all', confirmed: await client.ok(coupons.quote, { id, shopIds: 'all' }) };
    expect(rest.confirmed).toMatchObject({ shops: 150, skipped: 250 });
    const replies = await Promise.all(range(4).map(() => client.call(coupons.assign, rest)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    await client.finished(replies.find(({ ok }) => ok).body.id);
    expect(await holders(id)).toEqual(range(400));
  });

  test('every shop is one call, after which nobody can be given it again', async () => {
    const id = await add();
    expect(await assignCoupon(client, id, 'all')).toMatchObject({ state: 'done', done: 400 });
    expect([await holders(id), talad.upstream.received(couponCalls.assignAll).length]).toEqual([
      range(400),
      1,
    ]);
    expect((await client.fails(coupons.quote, { id, shopIds: ['1'] })).code).toBe('coupon-already-given');
    const sent = await talad.db.auditEntry.findMany({
      where: { action: 'coupon.send', recordId: id },
      orderBy: { id: 'asc' },
    });
    expect(sent).toMatchObject([
      { outcome: 'intent' },
      { outcome: 'done', actor: client.account.username, facts: { shops: 400 } },
    ]);
  });

  test('an unknown outcome is not sent again until a person settles it', async () => {
    const id = await add();
    talad.upstream.once(couponCalls.assignShops, faults.dropRequest);
    expect((await assignCoupon(client, id, ['1', '2'])).failure).toMatchObject({
      code: 'coupon-partly-given',
      values: { given: 0, total: 2 },
    });
    const [batch] = await batches(id);
    expect(batch.state).toBe('unknown');
    await assignCoupon(client, id, range(3));
    expect(await holders(id)).toEqual(['3']);

    await client.ok(coupons.settle, { id: batch.id, state: 'notGiven' });
    expect((await client.fails(coupons.settle, { id: batch.id, state: 'given' })).code).toBe('conflict');
    await assignCoupon(client, id, range(3));
    expect(await holders(id)).toEqual(range(3));
  });

  test('a refused batch leaves the others given, and can be tried again', async () => {
    const id = await add();
    await assignCoupon(client, id, [...range(101), '999999']);
    expect([await statesOf(id), await holders(id)]).toEqual([['given', 'notGiven'], range(100)]);
    await assignCoupon(client, id, range(101));
    expect(await holders(id)).toEqual(range(101));
  });

  test('a job that another worker takes over does not resend the call that was in flight', async () => {
    const id = await add();
    let release;
    talad.upstream.once(couponCalls.assignAll, faults.hold(new Promise((resolve) => (release = resolve))));
    const job = await client.ok(coupons.assign, {
      id,
      shopIds: 'all',
      confirmed: await client.ok(coupons.quote, { id, shopIds: 'all' }),
    });
    await eventually(() => talad.upstream.received(couponCalls.assignAll).length);
    const [batch] = await batches(id);
    expect([
      batch.state,
      (await client.fails(coupons.settle, { id: batch.id, state: 'notGiven' })).code,
    ]).toEqual(['sending', 'busy']);
    await talad.db.job.update({
      where: { id: job.id },
      data: { state: 'queued', attempt: { increment: 1 } },
    });
    await client.finished(job.id);
    release();
    await eventually(async () => (await statesOf(id))[0] !== 'sending');
    expect(talad.upstream.received(couponCalls.assignAll)).toHaveLength(1);
  });

  test('an ended coupon cannot be assigned', async () => {
    const [{ id }] = (await client.ok(coupons.list, { state: 'ended' })).items;
    expect((await client.fails(coupons.quote, { id, shopIds: 'all' })).code).toBe('coupon-ended');
  });

  test('a file names shops by id or name, and a row that is in doubt is left out with its reason', async () => {
    await talad.sql(
      `UPDATE sandbox.grocery SET "GroceryName" = CASE WHEN "GroceryId" = 7 THEN 'ร้านน้ำใจ' ELSE 'Twin' END WHERE "GroceryId" IN (7, 8, 9)`,
    );
    const read = async (text) => {
      const { shops, problems } = await client.ok(coupons.readShops, {}, { file: Buffer.from(text) });
      return [shops.map(({ id }) => id), problems.map(({ line, code }) => `${line} ${code}`)];
    };
    expect(await read('3\n๕\n3\n')).toEqual([['3', '5'], []]);
    expect(await read('ชื่อร้าน;รหัส\nร้านน้\u0E4Dาใจ;\ntwin;\nTwin;9\n\nTwin;1\n;999999\n')).toEqual([
      ['7', '9'],
      ['3 ambiguous', '6 mismatched', '7 unknown'],
    ]);
  });
});

test('promotions are filtered by supplier and status, searched, and deleted with a record', async () => {
  const [{ id, name, supplierId, status }] = (await client.ok(promotions.list)).items;
  const { items } = await client.ok(promotions.list, { supplierId, status, q: name.slice(2) });
  expect(items.map((row) => row.id)).toContain(id);
  for (const row of items)
    expect(row).toMatchObject({ supplierId, status, name: expect.stringContaining(name.slice(2)) });
  const reply = await client.call(promotions.delete, { id, supplierId });
  expect((await talad.auditOf(reply)).at(-1)).toMatchObject({ outcome: 'done', recordName: name });
  expect((await client.fails(promotions.delete, { id })).code).toBe('not-found');
});

test('a package is added with its image, and the API key goes upstream only', async () => {
  const { url } = await client.ok(packages.uploadImage, {}, { file: await picture().png().toBuffer() });
  const fields = { name: 'แพ็กเกจใหม่', type: 'feature', price: '1,200', days: 30, imageUrl: url };
  expect(
    (await client.fails(packages.create, { ...fields, imageUrl: 'https://elsewhere.example/a.png' })).fields,
  ).toMatchObject([{ code: 'foreign-image' }]);
  const created = await client.ok(packages.create, fields);
  const reply = await client.call(packages.list, { q: 'ใหม่', type: 'feature' });
  expect(reply.body.items).toEqual([{ ...fields, id: created.id, price: '1200.00', description: null }]);
  const key = talad.variables.UPSTREAM_API_KEY;
  expect(talad.upstream.received(packageCalls.list).at(-1).headers['x-api-key']).toBe(key);
  expect(JSON.stringify([reply.text, reply.headers, talad.logLines])).not.toContain(key);
  const [{ count }] = await talad.sql(
    'SELECT count(*)::int FROM sandbox.supplier_package WHERE "PackageId" = 1',
  );
  expect((await client.ok(packages.holders, { packageId: '1' })).total).toBe(count);
});

test('each app’s notices come from its own service, and stay text in an export', async () => {
  await talad.sql(`UPDATE sandbox.notification_log SET "Message" = $1 WHERE "TypeApp" = 'SP'`, [HOSTILE]);
  expect((await client.export(notices.list, { format: 'csv', filters: { app: 'SP' } })).toString()).toContain(
    `,'${HOSTILE},`,
  );
  expect(talad.upstream.received(noticeCalls.GC)).toEqual([]);
  talad.upstream.always(noticeCalls.SP, faults.down);
  expect((await client.fails(notices.list, { app: 'SP' })).service).toBe('notification-supplier');
  expect((await client.ok(notices.list, { app: 'GC' })).total).toBe(18);
  expect((await client.fails(notices.template, { code: 'NONE' })).code).toBe('not-found');
});
