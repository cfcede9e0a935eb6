// The large seed's share of Talad's own tables, loaded directly: reading millions of rows over HTTP takes minutes.
// This is the one place that knows both the sandbox's tables and ours.
import { type Config, Database, LedgerSync, type Running } from '@talad/server';

const bangkok = (time: string): string => `${time}::timestamp AT TIME ZONE 'Asia/Bangkok'`;

const orders = `
  INSERT INTO "IndexedOrder" (id, day, "orderNo", "placedAt", state, "groceryId", grocery, "supplierId", supplier, province,
    "dueAt", "deliveredAt", subtotal, "shippingFee", discount, "paymentFee", total)
  SELECT "OrderId", "PlacedAt", "OrderNo", ${bangkok('"PlacedAt"')}, $1::jsonb ->> "OrderStatusCode", "GroceryId", "GroceryName",
    "SupplierId", "SupplierName", "ProvinceName", ${bangkok('"DeliveryDueDate"')}, ${bangkok('"DeliveredDate"')},
    "TotalAmount", "ShippingFee", "Discount", "PaymentFee", "GrandtotalAmount"
  FROM sandbox.order_row ORDER BY "PlacedAt"`;

const transactions = `
  INSERT INTO "IndexedTransaction" (id, day, "transactionNo", type, "statusCode", status, "orderId", "orderNo", "supplierId",
    "groceryId", name, "startedAt", "endedAt", amount, "productDiscount", "shippingFee", "shippingDiscount", "serviceCharge", "paymentFee", total)
  SELECT "StatementTransactionId", "StartedAt", "TransactionNo", "TransactionTypeCode", "TransactionStatusCode", "TransactionStatusTitle",
    nullif("OrderID", '00000000-0000-0000-0000-000000000000'), "OrderNo", "SupplierId", "GroceryId",
    CASE "TransactionTypeCode" WHEN 'PO' THEN "SupplierName" ELSE "GroceryName" END, ${bangkok('"StartedAt"')}, ${bangkok('"EndDateTime"')},
    "Amount", "ProductDiscount", "ShippingFee", "ShippingDiscount", "ServiceCharges", "PaymentFee", "GrandtotalAmount"
  FROM sandbox.statement_row LEFT JOIN sandbox.supplier USING ("SupplierId") LEFT JOIN sandbox.grocery USING ("GroceryId")`;

export async function loadIndex(app: Running, { upstream }: Config): Promise<void> {
  const db = app.get(Database);
  const states = Object.entries(upstream.settings.orderStatuses).map(([state, code]) => [code, state]);
  await Promise.all([refill(db, 'IndexedOrder', orders, [Object.fromEntries(states)]), refill(db, 'IndexedTransaction', transactions)]);
  await app.get(LedgerSync).adopt();
}

/** Indexes are quicker to build over the rows than to keep up while they go in. */
async function refill({ pool }: Database, table: string, insert: string, values: unknown[] = []): Promise<void> {
  const db = await pool.connect();
  try {
    const { rows: indexes } = await db.query<{ indexname: string; indexdef: string }>(
      `SELECT indexname, indexdef FROM pg_indexes WHERE tablename = $1 AND indexname NOT LIKE '%pkey'`,
      [table],
    );
    await db.query(`BEGIN; SET LOCAL maintenance_work_mem = '512MB'; TRUNCATE "${table}"; ALTER TABLE "${table}" DROP CONSTRAINT "${table}_pkey";
      DROP INDEX ${indexes.map(({ indexname }) => `"${indexname}"`).join()}`);
    await db.query(insert, values);
    await db.query(`ALTER TABLE "${table}" ADD PRIMARY KEY (id); ${indexes.map(({ indexdef }) => indexdef).join(';')}; ANALYZE "${table}"; COMMIT`);
  } finally {
    db.release(true);
  }
}
