// The large seed's share of Talad's own tables, loaded directly: reading millions of rows over HTTP takes minutes.
// This is the one place that knows both the sandbox's tables and ours.
import { randomUUID } from 'node:crypto';
import { auditActions, verdictAction } from '@talad/contract';
import {
  AuditLog,
  type Config,
  Database,
  INSERT_AUDIT_ROWS,
  LedgerSync,
  type Running,
  Sealer,
} from '@talad/server';
import type pg from 'pg';

const AUDIT_ROWS = 1_000_000;
const AUDIT_DAYS = 29;
const ROWS_AT_ONCE = 10_000;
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
  const states = Object.entries(upstream.settings.orderStatuses).map(([state, code]) => [code, state]);
  const refill = (table: string, insert: string, values: unknown[] = []): Promise<void> =>
    withoutIndexes(app, table, (db) => db.query(`TRUNCATE "${table}"`).then(() => db.query(insert, values)));
  await Promise.all([
    refill('IndexedOrder', orders, [Object.fromEntries(states)]),
    refill('IndexedTransaction', transactions),
  ]);
  await app.get(LedgerSync).adopt();
}

/** Made-up entries by 50 people, signed and sealed like any others. */
export async function loadAudit(app: Running): Promise<void> {
  // The latest verdict is shown as the state of the log, so none is made up.
  const actions = [...auditActions.keys()].filter((action) => action !== verdictAction.action);
  const start = Date.now() - AUDIT_DAYS * 86_400_000;
  const rowsFrom = (first: number): string =>
    app.get(AuditLog).signed(
      Array.from({ length: ROWS_AT_ONCE }, (_, index) => {
        const n = first + index;
        const [action = '', record] = [actions[Math.floor(n / 7) % actions.length], (n * 7919) % 100_000];
        return {
          at: new Date(start + (n / AUDIT_ROWS) * AUDIT_DAYS * 86_400_000),
          actor: `made-up${1 + (n % 50)}`,
          action,
          recordType: action.split('.')[0],
          recordId: String(record),
          recordName: `รายการตัวอย่าง ${record}`,
          outcome: n % 97 === 0 ? 'denied' : 'done',
          changes: [{ field: 'name', from: 'Before', to: 'After' }],
          facts: {},
          requestId: randomUUID(),
          ip: '127.0.0.1',
        };
      }),
    );
  await withoutIndexes(app, 'AuditEntry', async (db) => {
    for (let first = 0; first < AUDIT_ROWS; first += ROWS_AT_ONCE)
      await db.query(INSERT_AUDIT_ROWS, [rowsFrom(first)]);
  });
  await app.get(Sealer).sealAll();
}

/** Indexes are quicker to build over the rows than to keep up while they go in. */
async function withoutIndexes(
  app: Running,
  table: string,
  fill: (db: pg.PoolClient) => Promise<unknown>,
): Promise<void> {
  const db = await app.get(Database).pool.connect();
  try {
    const { rows: indexes } = await db.query<{ indexname: string; indexdef: string }>(
      `SELECT indexname, indexdef FROM pg_indexes WHERE tablename = $1 AND indexname NOT LIKE '%pkey'`,
      [table],
    );
    await db.query(`BEGIN; SET LOCAL maintenance_work_mem = '512MB'; ALTER TABLE "${table}" DROP CONSTRAINT "${table}_pkey";
      DROP INDEX ${indexes.map(({ indexname }) => `"${indexname}"`).join()}`);
    await fill(db);
    await db.query(
      `ALTER TABLE "${table}" ADD PRIMARY KEY (id); ${indexes.map(({ indexdef }) => indexdef).join(';')}; ANALYZE "${table}"; COMMIT`,
    );
  } finally {
    db.release(true);
  }
}
