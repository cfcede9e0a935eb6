import { salesCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { personName } from '../core/people';

export const sales: Feature = {
  name: 'sales',
  schema: `CREATE TABLE sandbox.sales_user ("SupplierId" int PRIMARY KEY REFERENCES sandbox.supplier, "SaleUserName" text NOT NULL)`,

  // Each region has two made-up sales users, and a few stores have none.
  async seed({ db, random }) {
    await db.query(
      `INSERT INTO sandbox.sales_user SELECT "SupplierId", ($1::text[])[2 * "RegionId" - "ProvinceId" % 2]
       FROM sandbox.supplier_row WHERE "SupplierId" % 23 <> 0`,
      [Array.from({ length: 12 }, () => personName(random))],
    );
  },

  serve(api) {
    api.serve(salesCalls.stores, async () => {
      const { rows } = await api.db.query(`SELECT "SupplierId", "SaleUserName", "ProvinceName"
        FROM sandbox.supplier_row LEFT JOIN sandbox.sales_user USING ("SupplierId")`);
      return rows;
    });
  },
};
