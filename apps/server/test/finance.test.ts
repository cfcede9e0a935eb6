import { files, orders, transactions } from '@talad/contract';
import { addDays, bahtText, bangkokDay, parseBaht } from '@talad/thai';
import { transactionCalls } from '@talad/upstream';
import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import { type Client, faults, useTalad } from './support/talad';

const talad = useTalad({ worker: true, upstream: { largestPage: 50 } });
let finance: Client, admin: Client;
beforeAll(async () => {
  [finance, admin] = await Promise.all([talad.signIn('finance'), talad.signIn('admin')]);
});

const records = (bytes) => parse(bytes, { bom: true, columns: true });
const sum = (amounts) => bahtText(amounts.reduce((satang, amount) => satang + parseBaht(amount), 0));
const daysAgo = (days) => addDays(bangkokDay(Date.now()), -days);

describe('orders', () => {
  test('one at 00:30 in Bangkok is on that day in the list and in both exports', async () => {
    await talad.sql(`INSERT INTO sandbox.orders ("OrderNo", "PlacedAt", "OrderStatusCode", "GroceryId", "SupplierId", goods)
      SELECT 'AT ' || at, at::timestamp, 'SHIPPING', 1, 1, 1050
      FROM unnest(ARRAY['2020-04-14 23:59:59', '2020-04-15 00:30:00', '2020-04-15 23:59:59', '2020-04-16 00:00:00']) at`);
    const filters = { from: '15/04/2563', to: '2020-04-15', sort: 'placedAt', state: 'shipping' };
    expect((await finance.ok(orders.list, filters)).items).toMatchObject([
      { placedAt: '2020-04-14T17:30:00.000Z', state: 'shipping' },
      { placedAt: '2020-04-15T16:59:59.000Z' },
    ]);
    expect(
      records(await finance.export(orders.list, { format: 'csv', filters })).map((row) => row.Placed),
    ).toEqual(['2020-04-15 00:30:00', '2020-04-15 23:59:59']);
    const workbook = await new excel.Workbook().xlsx.load(
      await finance.export(orders.list, { format: 'xlsx', filters }),
    );
    expect(workbook.worksheets[0].getCell('B2').value).toEqual(new Date('2020-04-15T00:30:00Z'));
    expect((await finance.ok(files.list)).items[0]).toMatchObject({
      rows: 2,
      total: '21.00',
      periodFrom: '2020-04-15',
      downloadedBy: [finance.account.username],
    });
  });

  test('one has lines that add up and its payments, is found by number, and opens without the assumed call', async () => {
    const support = await talad.signIn('support');
    const [{ id, orderNo, placedAt }] = (await support.ok(orders.list, { state: 'delivered', page: 3 }))
      .items;
    const order = await support.ok(orders.get, { id });
    expect([sum(order.lines.map((line) => line.amount)), order.payments]).toEqual([
      order.subtotal,
      [
        expect.objectContaining({ type: 'PAID', total: order.total }),
        expect.objectContaining({ type: 'PO' }),
      ],
    ]);
    // The number is only a hint.
    for (const number of [orderNo, 'another'])
      expect(await support.ok(orders.get, { id, number })).toEqual(order);
    expect(order.payments[1]).not.toHaveProperty('accountNumber');
    expect((await support.ok(orders.list, { q: orderNo })).items).toMatchObject([{ id }]);
    expect((await support.ok(orders.list, { q: orderNo, state: 'unpaid' })).total).toBe(0);

    const { settings } = talad.config.upstream;
    settings.enabledCalls = [];
    talad.upstream.always(transactionCalls.list, faults.down);
    const plain = await support
      .ok(orders.get, { id, day: bangkokDay(placedAt) })
      .finally(() => (settings.enabledCalls = 'all'));
    expect(plain).toEqual({ ...order, lines: null, payments: null });
  });
});

describe('transactions', () => {
  test('are decrypted and masked, and revealed with a reason', async () => {
    const [{ AccountNumber }] = await talad.sql('SELECT * FROM sandbox.supplier_bank WHERE "SupplierId" = 1');
    const { items } = await finance.ok(transactions.payOut, { supplierId: '1', status: 'READY' });
    expect(
      new Set(items.map((row) => [row.type, row.statusCode, row.bank, row.accountNumber].join())),
    ).toEqual(new Set([`PO,READY,KBANK,•••••••${AccountNumber.slice(-3)}`]));
    expect(items.filter((row) => row.orderId === null)).toHaveLength(2);
    const reply = await admin.call(transactions.reveal, {
      id: items[0].id,
      startedAt: items[0].startedAt,
      reason: 'payment',
    });
    expect([reply.body.accountNumber, await talad.auditOf(reply)]).toMatchObject([
      AccountNumber,
      [{ facts: { reason: 'payment' } }],
    ]);
  });

  describe('120 with one start time, 50 to a page', () => {
    const request = { format: 'csv', filters: { from: '2020-05-01', to: '2020-05-01' } };
    beforeAll(() =>
      talad.sql(`INSERT INTO sandbox.statement ("TransactionTypeCode", "TransactionStatusCode", "SupplierId", "StartedAt", amount)
        SELECT 'PO', 'WITHDRAWN', 1, '2020-05-01 12:00', n FROM generate_series(1, 120) n`),
    );

    /** Serves each page from the rows in an order that has slipped by this many places. */
    const slipping = (slip: (page: number, call: number) => number) => {
      let call = 0;
      talad.upstream.always(transactionCalls.list, async ({ query }, apply) => {
        if (!query.StartDateTime?.startsWith('2020/05/01')) return apply();
        const [page, by] = [Number(query.Page), slip(Number(query.Page), call++)];
        Object.assign(query, { Page: '1', PageSize: '120' });
        const answer = await apply();
        const rows = answer.body.Data.Data;
        answer.body.Data.Data = [...rows.slice(by), ...rows.slice(0, by)].slice((page - 1) * 50, page * 50);
        return answer;
      });
    };

    test('export whole if the order holds for one pass', async () => {
      slipping((page, call) => (call < 3 ? page * 7 : 0));
      const rows = records(await finance.export(transactions.payOut, request));
      expect([rows.length, new Set(rows.map((row) => row.Id)).size]).toEqual([120, 120]);
    });

    test('and otherwise fail, saying why', async () => {
      slipping((page) => page * 7);
      expect(
        await finance.finished((await finance.ok(transactions.payOut.export, request)).id),
      ).toMatchObject({
        state: 'failed',
        fileId: null,
        failure: { code: 'incomplete-list', values: { expected: 120, found: 106 } },
      });
    });
  });

  test('an export is pinned to its start, so that new rows cannot shift it', async () => {
    await finance.export(transactions.payIn, {
      format: 'csv',
      filters: { from: daysAgo(3), status: 'SUCCESS' },
    });
    const ends = talad.upstream
      .received(transactionCalls.list)
      .filter(({ query }) => query.TransactionStatusCode === 'SUCCESS')
      .map(({ query }) => query.EndDateTime);
    expect([ends.length > 1, [...new Set(ends)]]).toEqual([true, [expect.stringMatching(/^20/)]]);
  });
});
