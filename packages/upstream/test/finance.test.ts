import { createCipheriv } from 'node:crypto';
import { decrypt, FieldCipher, orderCalls, transactionCalls } from '../src';
import { envelope, useHost } from './host';

// Requests and replies are written out literally from upstream's API description.
const host = useHost();
const page = (...Data) => envelope({ Page: 1, PageSize: 50, Total: Data.length, Data });
const paging = { page: 1, pageSize: 50 };

const [key, iv] = [Buffer.alloc(32, 7), Buffer.alloc(16, 9)];
function sealed(text, under = key) {
  const cipher = createCipheriv('aes-256-cbc', under, iv);
  return Buffer.concat([cipher.update(text), cipher.final()]).toString('base64');
}

const row = {
  StatementTransactionId: 5,
  SupplierId: 7,
  OrderID: '00000000-0000-0000-0000-000000000000',
  TransactionNo: 'T5',
  TransactionTypeCode: 'PO',
  TransactionStatusCode: 'READY',
  StartDateTime: '2027-04-15T00:30:00',
  Amount: 1.005,
  ShippingFee: '19.9',
  GrandtotalAmount: -1234.35,
};
const first = async (given) =>
  (await host.exchange(transactionCalls.list, paging, page({ ...row, ...given }))).result.items[0];

test('orders, whose fields may all be missing', async () => {
  const query = {
    ...paging,
    statusCode: 'SHIPPING',
    oldestFirst: true,
    from: '2027-04-01',
    to: '2027-04-15',
  };
  expect(await host.exchange(orderCalls.list, query, page({ OrderId: 'a' }))).toMatchObject({
    line: 'GET /main/order/api/v1/Order/OrderMemberList?page=1&pageSize=50&Select=SHIPPING&Sort=ASC&Start=2027-04-01&End=2027-04-15',
    result: { items: [{ id: 'a', orderNo: null, placedAt: null, total: null }] },
  });
  expect(
    await host.exchange(
      orderCalls.detail,
      'a',
      envelope({ OrderId: 'a', OrderItems: [{ Quantity: 2, UnitPrice: 9.5 }] }),
    ),
  ).toMatchObject({
    line: 'GET /main/order/api/v1/Order/OrderDetail?orderId=a',
    result: { lines: [{ quantity: 2, unitPrice: '9.50', amount: null }] },
  });
});

test('transactions', async () => {
  const [start, end] = [new Date('2027-04-14T17:00:00Z'), new Date('2027-04-15T16:59:59.999Z')];
  const query = {
    ...paging,
    groceryId: '3',
    supplierId: '7',
    orderNo: 'O1',
    type: 'PO',
    status: 'READY',
    start,
    end,
  };
  const { line, result } = await host.exchange(transactionCalls.list, query, page(row));
  expect(decodeURIComponent(line)).toBe(
    'GET /main/supplierfinance/api/v1/Transaction/bo-transactions?GroceryId=3&SupplierId=7&OrderNo=O1&TransactionTypeCode=PO' +
      '&SortBy=TRANSACTIONSTARTDATETIME_DESC&TransactionStatusCode=READY&StartDateTime=2027/04/15 00:00:00&EndDateTime=2027/04/15 23:59:59&Page=1&PageSize=50',
  );
  expect(result.items).toMatchObject([
    {
      id: '5',
      orderId: null,
      startedAt: '2027-04-14T17:30:00.000Z',
      amount: '1.01',
      shippingFee: '19.90',
      paymentFee: '0.00',
      total: '-1234.35',
    },
  ]);
});

test('a time’s own offset wins, and an amount that is none is an error', async () => {
  expect((await first({ StartDateTime: '2027-04-15T00:30:00.1234567Z' })).startedAt).toBe(
    '2027-04-15T00:30:00.123Z',
  );
  await expect(first({ Amount: '' })).rejects.toMatchObject({
    failure: { detail: expect.stringContaining('Amount') },
  });
});

test('a bank is known by code or name, unless its two names disagree', async () => {
  expect((await first({ BankDetails: { BankName: 'ธนาคารกสิกรไทย' } })).bank).toBe('KBANK');
  expect((await first({ BankDetails: { BankName: 'SCB', NameForFinance: 'kbank' } })).bank).toBe(
    'SCB / kbank',
  );
});

test('personal fields are decrypted, and one that will not decrypt is unreadable and spoils no other', async () => {
  const Iv = iv.toString('base64');
  const UserDetails = {
    Iv,
    CitizenId: sealed('1234567890121', Buffer.alloc(32)),
    TaxId: 'AAAA',
    Email: sealed('someone.with.a.long.name@example.com'),
  };
  const transaction = await first({ UserDetails, BankDetails: { Iv, AccountNumber: sealed('1234567890') } });
  expect(decrypt([transaction], new FieldCipher(key.toString('base64')))).toMatchObject([
    {
      citizenId: null,
      taxId: null,
      email: 'someone.with.a.long.name@example.com',
      accountNumber: '1234567890',
      unreadable: ['citizenId', 'taxId'],
    },
  ]);
  expect(new FieldCipher().open(sealed('1'), Iv)).toBeUndefined();
});

test('statuses', async () => {
  expect(
    await host.exchange(transactionCalls.statuses, undefined, envelope([{ Code: 'READY', Name: 'รอโอน' }])),
  ).toMatchObject({
    line: 'GET /main/supplierfinance/api/v1/Transaction/TransactionStatus',
    result: [{ id: 'READY', name: 'รอโอน' }],
  });
});

test('withdraw', async () => {
  const { line, body } = await host.exchange(transactionCalls.withdraw, {
    id: '5',
    from: '2027-04-01',
    to: '2027-04-15',
    status: 'DONE',
  });
  expect([line, body]).toEqual([
    'PUT /main/supplierfinance/api/v1/Transaction/withdraw',
    {
      StatementTransactionId: 5,
      WithdrawDateStart: '2027/04/01 00:00:00',
      WithdrawDateEnd: '2027/04/15 23:59:59',
      TransactionStatusCode: 'DONE',
    },
  ]);
});

test('the KBank export', async () => {
  const { line, body, result } = await host.exchange(
    transactionCalls.exportKbank,
    { ids: ['5'], layout: 'DCT', effectiveDay: '2027-04-16' },
    'HDCT',
  );
  expect([line, body, result.bytes.toString()]).toEqual([
    'POST /main/supplierfinance/api/v1/Export/Kbank',
    { StatementTransactionIds: [5], Product: 'DCT', EffectiveDate: '2027-04-16' },
    'HDCT',
  ]);
});
