import { couponCalls, promotionCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { madeUpPeriod, occasions } from '../core/periods';
import { Refusal } from '../core/refusal';
import { Table } from '../core/table';

type Coupon = {
  Id: number;
  CouponName: string;
  CouponType: string;
  DiscountAmount: number;
  MinSpend: number;
  CouponLimit: number;
  CouponLimitUser: number;
  Start: string;
  End: string;
};
type Promotion = {
  id: number;
  name: string;
  supplier_id: number;
  discount_amount: number;
  status: string;
  start_date: string;
  end_date: string;
};

const couponTable = new Table<Coupon>('coupon', 'Id', { order: '"Id" DESC' });
const promotionTable = new Table<Promotion>('promotion', 'id', { view: 'promotion_row', order: 'id DESC' });

const goods = 'น้ำดื่ม ข้าวสาร น้ำมันพืช บะหมี่ ขนมขบเคี้ยว เครื่องปรุง นมกล่อง ผงซักฟอก กาแฟซอง ปลากระป๋อง'.split(' ');

/** A filter's Bangkok time, in milliseconds. */
function timeOf(filter: string | undefined, otherwise: number): number {
  return filter ? Date.parse(`${filter.replaceAll('/', '-').replace(' ', 'T')}+07:00`) : otherwise;
}

export const coupons: Feature = {
  name: 'coupons',
  // A shop can be given the same coupon twice: nothing here stops that.
  schema: `
    CREATE TABLE sandbox.coupon ("Id" serial PRIMARY KEY, "CouponName" text NOT NULL CHECK ("CouponName" <> ''),
      "CouponType" text NOT NULL CHECK ("CouponType" IN ('PRODUCT', 'SHIPPING')),
      "DiscountAmount" numeric(12, 2) NOT NULL CHECK ("DiscountAmount" > 0), "MinSpend" numeric(12, 2) NOT NULL,
      "CouponLimit" int NOT NULL, "CouponLimitUser" int NOT NULL,
      "Start" timestamptz NOT NULL, "End" timestamptz NOT NULL CHECK ("End" > "Start"));
    CREATE TABLE sandbox.coupon_holder ("CouponId" int NOT NULL REFERENCES sandbox.coupon,
      "GroceryId" int NOT NULL REFERENCES sandbox.grocery);
    CREATE TABLE sandbox.promotion (id serial PRIMARY KEY, name text NOT NULL,
      supplier_id int NOT NULL REFERENCES sandbox.supplier, discount_amount numeric(12, 2) NOT NULL,
      status text NOT NULL, start_date timestamptz NOT NULL, end_date timestamptz NOT NULL);
    CREATE INDEX ON sandbox.promotion (supplier_id);
    CREATE VIEW sandbox.promotion_row AS SELECT promotion.*, "SupplierName" AS supplier_name
      FROM sandbox.promotion LEFT JOIN sandbox.supplier ON "SupplierId" = supplier_id`,

  async seed(seeding) {
    const { db, size, random, today } = seeding;
    const madeUpCoupon = (): Partial<Coupon> => {
      const [shipping, amount] = [random.chance(0.3), random.pick([20, 30, 50, 100, 150, 200])];
      const [Start, End] = madeUpPeriod(seeding);
      return {
        CouponName: `${shipping ? 'ลดค่าส่ง' : 'ลด'} ${amount} บาท ${random.pick(occasions)}`,
        CouponType: shipping ? 'SHIPPING' : 'PRODUCT',
        DiscountAmount: amount,
        MinSpend: amount * random.pick([10, 15, 20]),
        CouponLimit: random.pick([200, 500, 1000, 5000]),
        CouponLimitUser: random.pick([1, 1, 2, 3]),
        Start,
        End,
      };
    };
    const madeUpPromotion = (): Partial<Promotion> => {
      const [start_date, end_date] = madeUpPeriod(seeding);
      return {
        name: `${random.pick(goods)}ยกลัง ราคา${random.pick(occasions)}`,
        supplier_id: random.between(1, size === 'small' ? 40 : 5000),
        discount_amount: random.between(1, 20) * 5,
        status: end_date < today ? 'expired' : random.chance(0.85) ? 'active' : 'inactive',
        start_date,
        end_date,
      };
    };
    await couponTable.insertAll(db, Array.from({ length: size === 'small' ? 36 : 1000 }, madeUpCoupon));
    await promotionTable.insertAll(
      db,
      Array.from({ length: size === 'small' ? 130 : 10_000 }, madeUpPromotion),
    );
  },

  serve(api) {
    const { db } = api;
    api.serve(couponCalls.list, async ({ couponName, couponType, start, end }) => {
      const rows = await couponTable.all(db, {
        contains: { CouponName: couponName },
        equal: { CouponType: couponType },
      });
      const [from, to] = [timeOf(start, -Infinity), timeOf(end, Infinity)];
      return rows.filter((row) => new Date(row.End).getTime() >= from && new Date(row.Start).getTime() <= to);
    });
    api.serve(couponCalls.create, (coupon) => couponTable.insert(db, coupon));
    api.serve(couponCalls.assignAll, async ({ CouponId }) => {
      await db.query('INSERT INTO sandbox.coupon_holder SELECT $1, "GroceryId" FROM sandbox.grocery', [
        CouponId,
      ]);
    });
    api.serve(couponCalls.assignShops, async ({ CouponId, GroceryIds }) => {
      if (GroceryIds.length > 500) throw new Refusal('At most 500 shops at a time');
      await db.query('INSERT INTO sandbox.coupon_holder SELECT $1, unnest($2::int[])', [
        CouponId,
        GroceryIds,
      ]);
    });
    api.serve(promotionCalls.list, async ({ page, limit, ...equal }) => {
      const { Total, Data } = await promotionTable.page(db, { page, pageSize: limit }, { equal });
      return { total: Total, data: Data };
    });
    api.serve(promotionCalls.delete, ({ id }) => promotionTable.delete(db, id));
  },
};
