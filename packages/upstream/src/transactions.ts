import type { LookupItem, Transaction, TransactionType } from '@talad/contract';
import { banks } from '@talad/thai';
import * as z from 'zod';
import { type DownloadedFile, upstreamCall } from './core/call';
import type { FieldCipher } from './core/cipher';
import { baht, filterTime, moment, toFilterTime } from './core/figures';
import * as wire from './core/wire';

export { FieldCipher } from './core/cipher';
export { type PayoutSettings, sandboxPayouts } from './values/finance';

const service = 'finance';
const prefix = '/supplierfinance/api/v1';
const NO_ORDER = '00000000-0000-0000-0000-000000000000';
const ZERO = '0.00';

// A plain nullish string parses several times faster than `optionalText`, which shows over a million rows.
const words = z.string().nullish();

const row = z.object({
  StatementTransactionId: wire.id,
  TransactionNo: wire.optionalText,
  TransactionTypeCode: z.string(),
  TransactionStatusCode: wire.optionalText,
  TransactionStatusTitle: words,
  OrderID: wire.optionalText,
  OrderNo: wire.optionalText,
  SupplierId: wire.optionalText,
  GroceryId: wire.optionalText,
  StartDateTime: moment,
  EndDateTime: moment.nullish(),
  Amount: baht,
  ProductDiscount: baht.nullish(),
  ShippingFee: baht.nullish(),
  ShippingDiscount: baht.nullish(),
  ServiceCharges: baht.nullish(),
  PaymentFee: baht.nullish(),
  GrandtotalAmount: baht,
  UserDetails: z
    .object({
      Name: words,
      ContactName: words,
      CitizenId: words,
      TaxId: words,
      Email: words,
      Phoneno: words,
      Address: words,
      Address2: words,
      SubDistrictName: words,
      DistrictName: words,
      ProvinceName: words,
      ZipCode: wire.optionalText,
      Iv: words,
    })
    .nullish(),
  BankDetails: z
    .object({
      AccountNumber: words,
      AccountName: words,
      BankName: words,
      NameForFinance: words,
      BranchCode: wire.optionalText,
      Iv: words,
    })
    .nullish(),
});
export type WireTransaction = z.input<typeof row>;

/** As upstream gives it: the personal fields are still encrypted. See `decrypt`. */
export type SealedTransaction = Transaction & { userIv: string | null; bankIv: string | null };

const bankCodes = new Map(
  banks.flatMap(({ code, th, en }) => [code, th, en].map((name) => [name.toUpperCase(), code])),
);

/** Two names that point to different banks point to none, since money would follow the choice. */
function bankOf(...given: (string | null | undefined)[]): string | null {
  const names = given.filter((name): name is string => Boolean(name));
  const [code, other = code] = names.flatMap((name) => bankCodes.get(name.trim().toUpperCase()) ?? []);
  return code && code === other ? code : names.join(' / ') || null;
}

function toTransaction(given: z.output<typeof row>): SealedTransaction {
  const [user, bank] = [given.UserDetails, given.BankDetails];
  const address = [
    user?.Address,
    user?.Address2,
    user?.SubDistrictName,
    user?.DistrictName,
    user?.ProvinceName,
    user?.ZipCode,
  ];
  return {
    id: given.StatementTransactionId,
    transactionNo: given.TransactionNo,
    type: given.TransactionTypeCode,
    statusCode: given.TransactionStatusCode,
    status: given.TransactionStatusTitle || given.TransactionStatusCode,
    orderId: given.OrderID === NO_ORDER ? null : given.OrderID,
    orderNo: given.OrderNo === NO_ORDER ? null : given.OrderNo,
    supplierId: given.SupplierId,
    groceryId: given.GroceryId,
    startedAt: given.StartDateTime,
    endedAt: given.EndDateTime ?? null,
    amount: given.Amount,
    productDiscount: given.ProductDiscount ?? ZERO,
    shippingFee: given.ShippingFee ?? ZERO,
    shippingDiscount: given.ShippingDiscount ?? ZERO,
    serviceCharge: given.ServiceCharges ?? ZERO,
    paymentFee: given.PaymentFee ?? ZERO,
    total: given.GrandtotalAmount,
    name: user?.Name || null,
    contactName: user?.ContactName || null,
    address: address.filter(Boolean).join(' ') || null,
    citizenId: user?.CitizenId || null,
    taxId: user?.TaxId || null,
    phone: user?.Phoneno || null,
    email: user?.Email || null,
    bank: bankOf(bank?.BankName, bank?.NameForFinance),
    branchCode: bank?.BranchCode ?? null,
    accountName: bank?.AccountName || null,
    accountNumber: bank?.AccountNumber || null,
    unreadable: [],
    userIv: user?.Iv || null,
    bankIv: bank?.Iv || null,
  };
}

const encrypted = [
  ['citizenId', 'userIv'],
  ['taxId', 'userIv'],
  ['phone', 'userIv'],
  ['email', 'userIv'],
  ['accountNumber', 'bankIv'],
] as const;

/** Decrypts rows in place. A field with no `Iv` is taken to be in the clear. */
export function decrypt(rows: SealedTransaction[], cipher: FieldCipher): Transaction[] {
  for (const transaction of rows) {
    for (const [field, iv] of encrypted) {
      if (transaction[field] === null || transaction[iv] === null) continue;
      const plain = cipher.open(transaction[field], transaction[iv]);
      if (plain === undefined) transaction.unreadable.push(field);
      transaction[field] = plain || null;
    }
  }
  return rows;
}

export interface TransactionQuery {
  page: number;
  pageSize: number;
  type?: TransactionType;
  supplierId?: string;
  groceryId?: string;
  orderNo?: string;
  status?: string;
  /** To the second, both included. */
  start?: Date;
  end?: Date;
}

export const transactionCalls = {
  list: upstreamCall({
    service,
    method: 'GET',
    path: `${prefix}/Transaction/bo-transactions`,
    request: z.strictObject({
      GroceryId: z.string().optional(),
      SupplierId: z.string().optional(),
      OrderNo: z.string().optional(),
      TransactionTypeCode: z.enum(['PAID', 'PO']).optional(),
      SortBy: z.literal('TRANSACTIONSTARTDATETIME_DESC'),
      TransactionStatusCode: z.string().optional(),
      StartDateTime: filterTime.optional(),
      EndDateTime: filterTime.optional(),
      Page: wire.paging.page,
      PageSize: wire.paging.pageSize,
    }),
    toWire: (query: TransactionQuery) => ({
      GroceryId: query.groceryId,
      SupplierId: query.supplierId,
      OrderNo: query.orderNo || undefined,
      TransactionTypeCode: query.type,
      SortBy: 'TRANSACTIONSTARTDATETIME_DESC' as const,
      TransactionStatusCode: query.status || undefined,
      StartDateTime: query.start && toFilterTime(query.start),
      EndDateTime: query.end && toFilterTime(query.end),
      Page: query.page,
      PageSize: query.pageSize,
    }),
    reply: wire.pageOf(row.transform(toTransaction)),
    assumes:
      'The dates filter on a row’s `StartDateTime`, on Bangkok’s clock, both included. With no type, both types come. `CitizenId`, `TaxId`, `Phoneno`, `Email` and `AccountNumber` are encrypted under the `Iv` beside them. `BankName` or `NameForFinance` is a bank’s code or name.',
  }),
  statuses: upstreamCall({
    service,
    method: 'GET',
    path: `${prefix}/Transaction/TransactionStatus`,
    request: z.strictObject({}),
    toWire: (_: void) => ({}),
    reply: wire.listOf(
      z
        .object({ Code: wire.id, Name: wire.name })
        .transform(({ Code, Name }): LookupItem => ({ id: Code, name: Name })),
    ),
    assumes: '`Code` and `Name` are the fields of the reply.',
  }),
  withdraw: upstreamCall({
    service,
    method: 'PUT',
    path: `${prefix}/Transaction/withdraw`,
    request: z.strictObject({
      StatementTransactionId: wire.anyId,
      WithdrawDateStart: filterTime,
      WithdrawDateEnd: filterTime,
      TransactionStatusCode: z.string(),
    }),
    toWire: ({ id, from, to, status }: { id: string; from: string; to: string; status: string }) => ({
      StatementTransactionId: wire.wireId(id),
      WithdrawDateStart: `${from.replaceAll('-', '/')} 00:00:00`,
      WithdrawDateEnd: `${to.replaceAll('-', '/')} 23:59:59`,
      TransactionStatusCode: status,
    }),
    reply: wire.ignored,
    assumes:
      'The dates are written like the list’s filters, and their range must hold the transaction’s start. It moves no money.',
  }),
  exportKbank: upstreamCall({
    service,
    method: 'POST',
    path: `${prefix}/Export/Kbank`,
    request: z.strictObject({
      StatementTransactionIds: z.array(wire.anyId).min(1),
      Product: z.enum(['DCT', 'MCL']),
      EffectiveDate: z.iso.date(),
    }),
    toWire: ({
      ids,
      layout,
      effectiveDay,
    }: {
      ids: string[];
      layout: 'DCT' | 'MCL';
      effectiveDay: string;
    }) => ({
      StatementTransactionIds: ids.map(wire.wireId),
      Product: layout,
      EffectiveDate: effectiveDay,
    }),
    reply: z.custom<DownloadedFile>(),
    download: true,
    assumedCall: true,
    assumes:
      'The body is `StatementTransactionIds`, `Product` (DCT or MCL) and `EffectiveDate`. It moves no money.',
  }),
};
