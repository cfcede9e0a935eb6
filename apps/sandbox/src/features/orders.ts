import { bangkokWallClock } from '@talad/thai';
import { orderCalls, type WireOrder } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { Table } from '../core/table';

type Order = WireOrder & { Seq: number; PlacedAt: string };

const view = 'order_row';
const tables = {
  DESC: new Table<Order>('orders', 'Seq', { view, order: '"PlacedAt" DESC, "Seq" DESC' }),
  ASC: new Table<Order>('orders', 'Seq', { view, order: '"PlacedAt", "Seq"' }),
};

/** A fraction from 0 to 1 that is always the same for one row and salt. */
export function roll(row: string, salt: number | string): string {
  return `((hashint4extended(${row}, ${salt}) & 1048575) / 1048576.0::float8)`;
}

/** Times are kept and served on Bangkok's clock, with no offset. */
export function served(time: string): string {
  return `to_char(${time}, 'YYYY-MM-DD"T"HH24:MI:SS')`;
}

/** An order's lines follow from its number, so that a million orders need no table of lines. */
function linesOf(order: string): string {
  return `(SELECT line, 1 + floor(400 * ${roll(order, '20 + line')})::int AS "ProductId",
      1 + floor(12 * ${roll(order, '30 + line')} ^ 2)::int AS "Quantity",
      (1500 + 25 * floor(2400 * ${roll(order, '40 + line')} ^ 2))::bigint AS satang
    FROM generate_series(1, 1 + floor(5 * ${roll(order, 1)})::int) line)`;
}

const DAYS = 90;
/** This share of a day's orders come in its first six hours. */
const NIGHT = 0.04;

/** Trade grows over the period and swells once a week. A few suppliers and groceries have most of it. */
function madeUpOrders(count: number, now: Date): string {
  const hour = now.getUTCHours() + now.getUTCMinutes() / 60;
  const span = DAYS + (hour < 6 ? (hour / 6) * NIGHT : NIGHT + ((hour - 6) / 18) * (1 - NIGHT));
  const [today, clock] = [
    `'${now.toISOString().slice(0, 10)}'::timestamp`,
    `'${now.toISOString().slice(0, 19)}'::timestamp`,
  ];
  return `
    WITH placed AS MATERIALIZED (
      SELECT n, date_trunc('second', ${today} + (floor(place) - ${DAYS}) * interval '1 day' + interval '1 hour' *
          CASE WHEN part < ${NIGHT} THEN part / ${NIGHT} * 6 ELSE 6 + (part - ${NIGHT}) / ${1 - NIGHT} * 18 END) AS at,
        (SELECT sum("Quantity" * satang)::bigint FROM ${linesOf('n')} lines) AS goods,
        CASE WHEN ${roll('n', 2)} < 0.002 THEN 400 ELSE 8 + 48 * ${roll('n', 3)} ^ 2 END * interval '1 hour' AS takes,
        (ARRAY[0, 0, 4000, 6000, 12000])[1 + floor(5 * ${roll('n', 4)})] AS shipping, ${roll('n', 5)} AS fate
      FROM generate_series(1, ${count}) n,
        LATERAL (SELECT ${span} * (1 - (n / ${count}::float8) ^ 0.85) AS back) ago,
        LATERAL (SELECT ${span} - back - 0.25 * sin(back * 2 * pi() / 7) AS place OFFSET 0) days,
        LATERAL (SELECT place - floor(place) AS part) parts)
    INSERT INTO sandbox.orders
    SELECT n, md5('order' || n)::uuid, 'OD' || to_char(at, 'YYMMDD') || lpad(n::text, 7, '0'), at, status,
      1 + floor((SELECT count(*) FROM sandbox.grocery) * ${roll('n', 6)} ^ 1.5),
      1 + floor((SELECT count(*) FROM sandbox.supplier) * ${roll('n', 7)} ^ 2),
      at + interval '48 hours', CASE WHEN status = 'DELIVERED' THEN date_trunc('second', at + takes) END, goods, shipping,
      CASE WHEN ${roll('n', 8)} < 0.2 THEN goods / 20 ELSE 0 END, CASE WHEN ${roll('n', 9)} < 0.25 THEN shipping ELSE 0 END,
      CASE WHEN ${roll('n', 10)} < 0.4 THEN goods * 15 / 1000 ELSE 0 END
    FROM placed, LATERAL (SELECT CASE
      WHEN fate < 0.04 THEN 'CANCELLED' WHEN at + takes < ${clock} THEN 'DELIVERED'
      WHEN fate < 0.2 AND at + interval '12 hours' > ${clock} THEN 'WAIT_PAYMENT'
      WHEN at + interval '6 hours' > ${clock} THEN 'PREPARING' ELSE 'SHIPPING' END AS status) statuses`;
}

export const orders: Feature = {
  name: 'orders',
  // Amounts are satang.
  schema: `
    CREATE TABLE sandbox.orders ("Seq" serial, "OrderId" uuid NOT NULL DEFAULT gen_random_uuid(), "OrderNo" text NOT NULL,
      "PlacedAt" timestamp(0) NOT NULL, "OrderStatusCode" text NOT NULL, "GroceryId" int NOT NULL, "SupplierId" int NOT NULL,
      due timestamp(0), delivered timestamp(0), goods bigint NOT NULL, shipping bigint NOT NULL DEFAULT 0,
      goods_discount bigint NOT NULL DEFAULT 0, shipping_discount bigint NOT NULL DEFAULT 0, fee bigint NOT NULL DEFAULT 0)`,

  async seed({ db, size }) {
    await db.query(madeUpOrders(size === 'small' ? 2400 : 1_000_000, bangkokWallClock(Date.now())));
    // Keys and indexes are quicker to build over the rows than to keep up while they go in.
    await db.query(`
      SELECT setval('sandbox."orders_Seq_seq"', max("Seq")) FROM sandbox.orders;
      ALTER TABLE sandbox.orders ADD PRIMARY KEY ("Seq"), ADD UNIQUE ("OrderId"),
        ADD FOREIGN KEY ("GroceryId") REFERENCES sandbox.grocery, ADD FOREIGN KEY ("SupplierId") REFERENCES sandbox.supplier;
      CREATE INDEX ON sandbox.orders ("PlacedAt", "Seq");
      CREATE INDEX ON sandbox.orders ("OrderStatusCode", "PlacedAt", "Seq");
      ANALYZE sandbox.orders;
      CREATE VIEW sandbox.order_row AS
        SELECT "Seq", "PlacedAt", "OrderId", "OrderNo", ${served('"PlacedAt"')} AS "OrderDate", "OrderStatusCode", "GroceryId",
          "GroceryName", "SupplierId", "SupplierName", "ProvinceName", ${served('due')} AS "DeliveryDueDate",
          ${served('delivered')} AS "DeliveredDate", goods / 100::float8 AS "TotalAmount", shipping / 100::float8 AS "ShippingFee",
          (goods_discount + shipping_discount) / 100::float8 AS "Discount", fee / 100::float8 AS "PaymentFee",
          (goods + shipping - goods_discount - shipping_discount + fee) / 100::float8 AS "GrandtotalAmount"
        FROM sandbox.orders LEFT JOIN sandbox.supplier USING ("SupplierId") LEFT JOIN sandbox.grocery USING ("GroceryId")
          LEFT JOIN sandbox.sub_district place ON place."SubDistrictId" = grocery."SubDistrictId"
          LEFT JOIN sandbox.district USING ("DistrictId") LEFT JOIN sandbox.province USING ("ProvinceId")`);
  },

  serve(api) {
    const { db } = api;
    api.serve(orderCalls.list, async ({ Select, Sort, Start, End, ...paging }) => {
      const page = await tables[Sort].page(db, paging, {
        equal: { OrderStatusCode: Select },
        atLeast: { PlacedAt: Start },
        atMost: { PlacedAt: End && `${End} 23:59:59` },
      });
      return { ...page, Data: page.Data.map(onTheWire) };
    });
    api.serve(orderCalls.detail, async ({ orderId }) => {
      const [order] = /^[\da-f-]{36}$/.test(orderId)
        ? await tables.DESC.all(db, { equal: { OrderId: orderId } })
        : [];
      if (!order) return null;
      const { rows } = await db.query(
        `SELECT "ProductId", "ProductName", "Quantity", satang / 100::float8 AS "UnitPrice", "Quantity" * satang / 100::float8 AS "Amount"
         FROM ${linesOf('$1::int')} lines LEFT JOIN sandbox.product USING ("ProductId") ORDER BY line`,
        [order.Seq],
      );
      return { ...onTheWire(order), OrderItems: rows };
    });
  },
};

function onTheWire({ Seq: _seq, PlacedAt: _placed, ...order }: Order): WireOrder {
  return order;
}
