import { createCipheriv, hash } from 'node:crypto';
import { writeBankFile } from '@talad/kbank';
import { bangkokDateTime, bangkokDay, banks } from '@talad/thai';
import { sandboxPayouts, transactionCalls, type WireTransaction } from '@talad/upstream';
import type { Api } from '../core/api';
import type { Feature } from '../core/feature';
import { Refusal } from '../core/refusal';
import { Table } from '../core/table';
import { PLACE_JOINS } from './geography';
import { served } from './orders';
import { seedTransactions } from './transactions-seed';

type Statement = WireTransaction & { StartedAt: string; SupplierId: number; GroceryId: number | null };
type Details = Record<string, string | number | null>;

const statements = new Table<Statement>('statement', 'StatementTransactionId', {
  view: 'statement_row',
  order: '"StartedAt" DESC, "StatementTransactionId" DESC',
});
const statuses = new Table<{ Code: string; Name: string }>('transaction_status', 'Code');

const TOTAL = '(amount - goods_discount + shipping - shipping_discount - service + fee)';
const NUMBER = `'TX' || lpad("StatementTransactionId"::text, 10, '0')`;
const PLACE = '"Address", "Address2", "SubDistrictName", "DistrictName", "ProvinceName", "ZipCode"';
const SECRETS = ['CitizenId', 'TaxId', 'Email', 'Phoneno', 'AccountNumber'];

/** By id, the details of those asked for, with their personal fields encrypted. */
async function detailsOf(
  { db, keys }: Api,
  select: string,
  ids: (number | null)[],
): Promise<Map<unknown, Details>> {
  if (ids.length === 0) return new Map();
  const { rows } = await db.query<Details>(`SELECT * FROM (${select}) party WHERE "Id" = ANY($1)`, [
    [...new Set(ids)],
  ]);
  const key = Buffer.from(keys.cipherKey, 'base64');
  for (const row of rows) {
    const iv = hash('md5', `${row.Id} ${select.length}`, 'buffer');
    for (const field of SECRETS.filter((name) => row[name])) {
      const cipher = createCipheriv('aes-256-cbc', key, iv);
      row[field] = Buffer.concat([cipher.update(String(row[field])), cipher.final()]).toString('base64');
    }
    row.Iv = iv.toString('base64');
  }
  return new Map(rows.map((row) => [row.Id, row]));
}

/** A pay-in names its grocery, and a pay-out its supplier and that supplier's account. */
async function withDetails(api: Api, rows: Statement[]): Promise<WireTransaction[]> {
  const isOut = (row: Statement): boolean => row.TransactionTypeCode === 'PO';
  const payees = rows.filter(isOut).map((row) => row.SupplierId);
  const [groceries, suppliers, accounts] = await Promise.all([
    detailsOf(
      api,
      `SELECT "GroceryId" AS "Id", "GroceryName" AS "Name", "ContactName", "CitizenId", "Email", "Phoneno", ${PLACE} FROM sandbox.grocery ${PLACE_JOINS}`,
      rows.filter((row) => !isOut(row)).map((row) => row.GroceryId),
    ),
    detailsOf(
      api,
      `SELECT "SupplierId" AS "Id", "SupplierName" AS "Name", "ContactName", "CitizenId", "TaxId", "Email", "Phoneno", ${PLACE} FROM sandbox.supplier ${PLACE_JOINS}`,
      payees,
    ),
    detailsOf(
      api,
      'SELECT "SupplierId" AS "Id", "AccountNumber", "AccountName", "BankName", "NameForFinance", "BranchCode" FROM sandbox.supplier_bank',
      payees,
    ),
  ]);
  return rows.map((row) =>
    Object.assign(row, {
      StartedAt: undefined,
      UserDetails: (isOut(row) ? suppliers.get(row.SupplierId) : groceries.get(row.GroceryId)) ?? null,
      BankDetails: (isOut(row) && accounts.get(row.SupplierId)) || null,
    }),
  );
}

export const transactions: Feature = {
  name: 'transactions',
  // Amounts are satang. Every `withdraw` that arrives leaves a row in `withdrawal`, a repeat included.
  schema: `
    CREATE TABLE sandbox.transaction_status ("Code" text PRIMARY KEY, "Name" text NOT NULL);
    CREATE TABLE sandbox.supplier_bank ("SupplierId" int PRIMARY KEY REFERENCES sandbox.supplier, "NameForFinance" text NOT NULL,
      "BankName" text NOT NULL, "AccountNumber" text NOT NULL, "AccountName" text NOT NULL, "BranchCode" text);
    CREATE TABLE sandbox.statement ("StatementTransactionId" serial, "TransactionTypeCode" text NOT NULL,
      "TransactionStatusCode" text NOT NULL, "OrderID" uuid NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000', "OrderNo" text,
      "GroceryId" int, "SupplierId" int NOT NULL, "StartedAt" timestamp(0) NOT NULL, ended timestamp(0), amount bigint NOT NULL,
      goods_discount bigint NOT NULL DEFAULT 0, shipping bigint NOT NULL DEFAULT 0, shipping_discount bigint NOT NULL DEFAULT 0,
      service bigint NOT NULL DEFAULT 0, fee bigint NOT NULL DEFAULT 0);
    CREATE TABLE sandbox.withdrawal ("StatementTransactionId" int NOT NULL, "TransactionStatusCode" text NOT NULL);
    CREATE VIEW sandbox.statement_row AS
      SELECT "StatementTransactionId", "StartedAt", ${NUMBER} AS "TransactionNo", "TransactionTypeCode", "TransactionStatusCode",
        "Name" AS "TransactionStatusTitle", "OrderID", "OrderNo", "GroceryId", "SupplierId",
        ${served('"StartedAt"')} AS "StartDateTime", ${served('ended')} AS "EndDateTime", amount / 100::float8 AS "Amount",
        goods_discount / 100::float8 AS "ProductDiscount", shipping / 100::float8 AS "ShippingFee",
        shipping_discount / 100::float8 AS "ShippingDiscount", service / 100::float8 AS "ServiceCharges",
        fee / 100::float8 AS "PaymentFee", ${TOTAL} / 100::float8 AS "GrandtotalAmount"
      FROM sandbox.statement LEFT JOIN sandbox.transaction_status ON "Code" = "TransactionStatusCode"`,

  seed: seedTransactions,

  serve(api) {
    const { db } = api;
    api.serve(
      transactionCalls.list,
      async ({ Page, PageSize, StartDateTime, EndDateTime, SortBy: _, ...equal }) => {
        const page = await statements.page(
          db,
          { page: Page, pageSize: PageSize },
          { equal, atLeast: { StartedAt: StartDateTime }, atMost: { StartedAt: EndDateTime } },
        );
        return { ...page, Data: await withDetails(api, page.Data) };
      },
    );
    api.serve(transactionCalls.statuses, () => statuses.all(db));

    api.serve(transactionCalls.withdraw, async (given) => {
      const { rowCount } = await db.query(
        `WITH moved AS (
           UPDATE sandbox.statement SET "TransactionStatusCode" = $2, ended = $5
           WHERE "StatementTransactionId" = $1 AND "TransactionTypeCode" = 'PO' AND "StartedAt" BETWEEN $3 AND $4
           RETURNING "StatementTransactionId", "TransactionStatusCode")
         INSERT INTO sandbox.withdrawal TABLE moved`,
        [
          given.StatementTransactionId,
          given.TransactionStatusCode,
          given.WithdrawDateStart,
          given.WithdrawDateEnd,
          bangkokDateTime(Date.now()),
        ],
      );
      if (!rowCount) throw new Refusal('No such pay-out in that date range', '404');
    });

    api.serve(transactionCalls.exportKbank, async ({ StatementTransactionIds, Product, EffectiveDate }) => {
      const { rows } = await db.query(
        `SELECT translate("AccountNumber", '- ', '') AS account, ${TOTAL}::float8 AS satang, "AccountName" AS name, ${NUMBER} AS reference,
           "TaxId" AS "taxId", '' AS memo, "BranchCode" AS branch, "NameForFinance" AS code
         FROM sandbox.statement JOIN sandbox.supplier_bank USING ("SupplierId") JOIN sandbox.supplier USING ("SupplierId")
         WHERE "StatementTransactionId" = ANY($1) AND "TransactionTypeCode" = 'PO' ORDER BY "StatementTransactionId"`,
        [StatementTransactionIds],
      );
      const stamp = bangkokDateTime(Date.now()).replace(/\D/g, '');
      const bytes = writeBankFile({
        ...sandboxPayouts,
        layout: Product,
        reference: stamp,
        createdDay: bangkokDay(Date.now()),
        effectiveDay: EffectiveDate,
        payments: rows.map((row) => ({
          ...row,
          bank: banks.find(({ code }) => code === row.code)?.clearingCode,
        })),
      });
      return { bytes, disposition: `attachment; filename="KBANK_${Product}_${stamp}.txt"` };
    });
  },
};
