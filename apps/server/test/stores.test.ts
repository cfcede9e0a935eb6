import { randomUUID } from 'node:crypto';
import { alcohol, groceries, sales, suppliers, surveys } from '@talad/contract';
import { alcoholCalls, surveyCalls } from '@talad/upstream';
import { faults, useTalad } from './support/talad';

const talad = useTalad({ worker: true });
let seller, admin;
beforeAll(async () => {
  [seller, admin] = await Promise.all(['sales', 'admin'].map((role) => talad.signIn(role)));
});

describe('groceries', () => {
  test('phones are masked until revealed, and a picker gives names alone', async () => {
    const [support, marketing] = await Promise.all([talad.signIn('support'), talad.signIn('marketing')]);
    const [{ Phoneno, GroceryName }] = await talad.sql('SELECT * FROM sandbox.grocery WHERE "GroceryId" = 1');
    const replies = await Promise.all([
      support.ok(groceries.list),
      support.ok(groceries.get, { id: '1' }),
      support.ok(groceries.users, { businessId: '1' }),
    ]);
    expect(JSON.stringify(replies)).not.toContain(Phoneno);
    expect(
      await support.ok(groceries.revealUser, { businessId: '1', id: '1', reason: 'payment' }),
    ).toMatchObject({ phone: Phoneno });
    expect((await marketing.ok(groceries.options, { id: '1' })).items).toEqual([
      { id: '1', name: GroceryName, province: expect.any(String) },
    ]);
    expect(Object.keys((await marketing.ok(suppliers.options)).items[0])).toEqual(['id', 'name', 'province']);
  });

  test('a password reset reaches only a user of that shop', async () => {
    expect(await seller.fails(groceries.resetPassword, { businessId: '2', id: '1' })).toMatchObject({
      code: 'not-found',
    });
    await seller.ok(groceries.resetPassword, { businessId: '1', id: '1' });
    expect(await talad.sql('SELECT "UserId" FROM sandbox.password_reset')).toEqual([{ UserId: 1 }]);
  });
});

test.each(['supplier', 'grocery'])(
  '%s alcohol: a refusal needs a remark, and a colleague’s decision stands',
  async (kind) => {
    const { list, decide } = alcohol[kind];
    const { items } = await seller.ok(list, { status: 'pending', pageSize: 3 });
    const requests = items.map(({ id, name, status }) => ({ id, name, status }));
    expect(await seller.fails(decide, { requests, status: 'refused', remark: ' ' })).toMatchObject({
      fields: [{ field: 'remark', code: 'required' }],
    });
    await admin.ok(decide, { requests: [requests[1]], status: 'approved' });
    talad.upstream.once(alcoholCalls[`${kind}Decide`], faults.dropReply);
    const result = await seller.ok(decide, { requests, status: 'refused', remark: 'เอกสารไม่ชัด' });
    expect(result.items.map(({ failure }) => failure?.code)).toEqual([
      undefined,
      'decided-meanwhile',
      undefined,
    ]);
    const now = (await seller.ok(list, { pageSize: 1000, businessTypeCode: undefined })).items.filter(
      ({ id }) => requests.some((seen) => seen.id === id),
    );
    expect(now.map(({ status, remark }) => [status, remark])).toEqual([
      ['refused', 'เอกสารไม่ชัด'],
      ['approved', null],
      ['refused', 'เอกสารไม่ชัด'],
    ]);
  },
);

test('a survey is saved once, by me, and its phone is never logged or written back masked', async () => {
  const input = {
    name: 'ร้านทดสอบสำรวจ',
    storeType: 'wholesale',
    phone: '+66 81-234-5678',
    draftId: randomUUID(),
  };
  talad.upstream.once(surveyCalls.create, faults.dropReply);
  const { id } = await seller.ok(surveys.create, input);
  expect(await seller.ok(surveys.create, input)).toMatchObject({
    id,
    operator: seller.account.username,
    storeType: 'wholesale',
  });
  await seller.ok(surveys.update, { id, from: { interested: false }, to: { interested: true } });
  expect(
    await talad.sql(
      'SELECT storetype, "contactphoneNo", isinterested FROM sandbox.survey WHERE storename = $1',
      [input.name],
    ),
  ).toEqual([{ storetype: 'WS', contactphoneNo: '0812345678', isinterested: true }]);
  await seller.ok(surveys.delete, { id });
  expect(
    JSON.stringify(
      await talad.sql('SELECT changes FROM "AuditEntry" UNION ALL SELECT ending FROM "WriteClaim"'),
    ),
  ).not.toContain('0812345678');
});

test('store counts agree with the stores themselves', async () => {
  const expected =
    await talad.sql(`SELECT "SaleUserName" AS "salesUser", "ProvinceName" AS province, count(*)::int AS stores
    FROM sandbox.supplier_row LEFT JOIN sandbox.sales_user USING ("SupplierId") GROUP BY 1, 2`);
  const { items } = await seller.ok(sales.list, { pageSize: 1000 });
  expect(new Set(items.map(({ id: _, ...row }) => row))).toEqual(new Set(expected));
  const { salesUser } = await seller.ok(sales.totals);
  expect(salesUser.reduce((sum, { stores }) => sum + stores, 0)).toBe(140);
});
