import { audit, suppliers } from '@talad/contract';
import { useTalad } from './support/talad';

const talad = useTalad();

beforeAll(() =>
  talad.sql(`UPDATE sandbox.supplier SET "SupplierName" = 'ร้านทดสอบ', "CitizenId" = '1234567890121', "TaxId" = '0105556000017',
    "Phoneno" = '0812345678', "Email" = 'somchai@example.com' WHERE "SupplierId" = 7`),
);

test('the list and the detail are masked, for an admin too', async () => {
  const admin = await talad.signIn('admin');
  const masked = { id: '7', citizenId: '•••••••••0121', taxId: '•••••••••0017' };
  expect(await admin.ok(suppliers.list, { q: 'ทดสอบ' })).toMatchObject({ items: [masked], total: 1 });
  expect(await admin.ok(suppliers.get, { id: '7' })).toMatchObject({
    ...masked,
    phone: '•••••••678',
    email: 's•••@example.com',
  });
});

test('pages do not overlap, and hold 50 rows unless asked', async () => {
  const sales = await talad.signIn('sales');
  const pages = await Promise.all([1, 2, 3, 4].map((page) => sales.ok(suppliers.list, { page })));
  expect(pages.map((page) => page.items.length)).toEqual([50, 50, 40, 0]);
  expect(new Set(pages.flatMap((page) => page.items.map((item) => item.id))).size).toBe(pages[0].total);
});

test.each([{ page: 0 }, { page: 'x' }, { pageSize: 1001 }, { sort: 'name' }])(
  'the list refuses %j',
  async (query) => {
    expect((await (await talad.signIn('sales')).fails(suppliers.list, query)).fields).toMatchObject([
      { field: Object.keys(query)[0] },
    ]);
  },
);

test('opening one is recorded; one that does not exist is not found', async () => {
  const sales = await talad.signIn('sales');
  expect(await talad.auditOf(await sales.call(suppliers.get, { id: '7' }))).toMatchObject([
    { action: 'supplier.view', recordId: '7', recordName: 'ร้านทดสอบ' },
  ]);
  expect((await sales.fails(suppliers.get, { id: '999999' })).status).toBe(404);
});

test('support reveals a whole record with a reason, which is recorded without the data', async () => {
  const support = await talad.signIn('support');
  expect((await support.fails(suppliers.reveal, { id: '7' })).fields).toEqual([
    { field: 'reason', code: 'required' },
  ]);
  const reply = await support.call(suppliers.reveal, { id: '7', reason: 'payment' });
  expect(reply.body).toMatchObject({
    citizenId: '1234567890121',
    taxId: '0105556000017',
    phone: '0812345678',
    email: 'somchai@example.com',
  });
  expect(await talad.auditOf(reply)).toMatchObject([
    { action: 'supplier.reveal', recordId: '7', facts: { reason: 'payment' } },
  ]);
  expect(
    JSON.stringify(await talad.sql('SELECT t::text FROM "AuditEntry" t')) + talad.logLines.join(),
  ).not.toMatch(/1234567890121|0105556000017|0812345678|somchai@/);
});

test('catalogue is refused personal data and the audit log, and the refusals are recorded', async () => {
  const catalogue = await talad.signIn('catalogue');
  const refusals = [
    await catalogue.fails(suppliers.reveal, { id: '7', reason: 'payment' }),
    await catalogue.fails(suppliers.list.export, { format: 'csv', unmasked: true }),
    await catalogue.fails(audit.list),
  ];
  expect(refusals.map((problem) => problem.status)).toEqual([403, 403, 403]);
  const { items } = await (
    await talad.signIn('support')
  ).ok(audit.list, { actor: catalogue.account.username, outcome: 'denied' });
  expect(items.map(({ summary, facts }) => [summary.en, facts.permission])).toEqual([
    ['tried to open “/api/audit”', 'audit.read'],
    ['tried to export suppliers', 'personal.export'],
    ['tried to reveal personal data of the supplier', 'suppliers.reveal'],
  ]);
});
