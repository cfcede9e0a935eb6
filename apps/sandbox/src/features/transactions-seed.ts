import { banks } from '@talad/thai';
import type { Seeding } from '../core/feature';
import type { Random } from '../core/random';
import { Table } from '../core/table';
import { roll } from './orders';
import { supplierTable } from './suppliers';

type Account = {
  SupplierId: number;
  NameForFinance: string;
  BankName: string;
  AccountNumber: string;
  AccountName: string;
  BranchCode: string;
};

const accounts = new Table<Account>('supplier_bank', 'SupplierId');

const usualBanks = 'KBANK KBANK KBANK KBANK KBANK KBANK SCB SCB BBL KTB KTB BAY TMB GSB BAAC UOBT'.split(' ');
/** By supplier, the accounts that no bank file can pay. Supplier 9 has none, and 12's is cut short. */
const oddBanks: Record<number, string> = { 4: 'TRUEWALLET', 7: 'TBANK', 1: 'KBANK', 2: 'SCB' };

/** Every account number is made up. */
function madeUpAccount(
  random: Random,
  { SupplierId, SupplierName }: { SupplierId: number; SupplierName: string },
): Account[] {
  const code = oddBanks[SupplierId] ?? random.pick(usualBanks);
  const bank = banks.find((known) => known.code === code);
  if (!bank || SupplierId === 9) return [];
  const digits = random.digits(SupplierId === 12 ? 7 : (bank.accountDigits[0] ?? 10));
  const AccountNumber = code === 'TRUEWALLET' ? `08${digits.slice(2)}` : digits;
  return [
    {
      SupplierId,
      NameForFinance: code,
      BankName: bank.th,
      AccountNumber,
      AccountName: SupplierName,
      BranchCode: `0${digits.slice(0, 3)}`,
    },
  ];
}

const COLUMNS = `"TransactionTypeCode", "TransactionStatusCode", "OrderID", "OrderNo", "GroceryId", "SupplierId", "StartedAt",
  ended, amount, goods_discount, shipping, shipping_discount, service, fee`;

/** Each order has a pay-in, and a pay-out once delivered. Those of the last few days are still to be paid. */
export async function seedTransactions({ db, size, random, today }: Seeding): Promise<void> {
  const suppliers = await supplierTable.all(db);
  await accounts.insertAll(
    db,
    suppliers.flatMap((supplier) => madeUpAccount(random, supplier)),
  );
  const payableFrom = `'${today}'::timestamp - interval '${size === 'small' ? 6 : 1} days'`;
  await db.query(`
    INSERT INTO sandbox.transaction_status VALUES ('PENDING', 'รอชำระเงิน'), ('SUCCESS', 'ชำระเงินสำเร็จ'),
      ('REFUNDED', 'คืนเงินแล้ว'), ('READY', 'รอโอนเงิน'), ('ON_HOLD', 'ระงับการโอน'), ('WITHDRAWN', 'โอนเงินแล้ว');
    INSERT INTO sandbox.statement (${COLUMNS})
      SELECT 'PAID', CASE "OrderStatusCode" WHEN 'WAIT_PAYMENT' THEN 'PENDING' WHEN 'CANCELLED' THEN 'REFUNDED' ELSE 'SUCCESS' END,
        "OrderId", "OrderNo", "GroceryId", "SupplierId", "PlacedAt",
        CASE WHEN "OrderStatusCode" <> 'WAIT_PAYMENT' THEN "PlacedAt" + interval '50 seconds' * ${roll('"Seq"', 11)} END,
        goods, goods_discount, shipping, shipping_discount, 0, fee
      FROM sandbox.orders;
    INSERT INTO sandbox.statement (${COLUMNS})
      SELECT 'PO', CASE WHEN delivered < ${payableFrom} THEN 'WITHDRAWN' ELSE 'READY' END, "OrderId", "OrderNo", "GroceryId",
        "SupplierId", delivered, CASE WHEN delivered < ${payableFrom} THEN delivered + interval '20 hours' END,
        goods, goods_discount, shipping, 0, goods * 3 / 100, 0
      FROM sandbox.orders WHERE delivered IS NOT NULL;
    -- Adjustments, which belong to no order.
    INSERT INTO sandbox.statement ("TransactionTypeCode", "TransactionStatusCode", "SupplierId", "StartedAt", amount)
      SELECT 'PO', 'READY', supplier, ${payableFrom} + hours * interval '1 hour', amount
      FROM (VALUES (1, 9, -45000), (2, 10, 215000000), (1, 15, 125050)) given (supplier, hours, amount);

    ALTER TABLE sandbox.statement ADD PRIMARY KEY ("StatementTransactionId"),
      ADD FOREIGN KEY ("TransactionStatusCode") REFERENCES sandbox.transaction_status,
      ADD FOREIGN KEY ("SupplierId") REFERENCES sandbox.supplier;
    CREATE INDEX ON sandbox.statement ("StartedAt", "StatementTransactionId");
    CREATE INDEX ON sandbox.statement ("TransactionTypeCode", "StartedAt", "StatementTransactionId");
    CREATE INDEX ON sandbox.statement ("TransactionStatusCode", "StartedAt", "StatementTransactionId") INCLUDE ("TransactionTypeCode");
    CREATE INDEX ON sandbox.statement ("SupplierId");
    CREATE INDEX ON sandbox.statement ("GroceryId");
    CREATE INDEX ON sandbox.statement USING hash ("OrderNo");
    ANALYZE sandbox.statement`);
}
