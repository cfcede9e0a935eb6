import { alcoholCalls } from '@talad/upstream';
import { OWN_ORIGIN } from '../core/api';
import type { Feature } from '../core/feature';
import { Table } from '../core/table';

type Request<Kind extends string> = Record<`${Kind}Id`, number> &
  Record<`${Kind}Name` | 'BusinessTypeCode' | 'ApprovedStatus' | 'Remark' | 'CreatedDate', string> & {
    UserId: string | number;
  };

const ofSuppliers = new Table<Request<'Supplier'>>('supplier_alcohol', 'SupplierId', {
  view: 'supplier_alcohol_row',
});
const ofGroceries = new Table<Request<'Grocery'>>('grocery_alcohol', 'GroceryId', {
  view: 'grocery_alcohol_row',
});
const kinds = ['Supplier', 'Grocery'];

export const alcohol: Feature = {
  name: 'alcohol',
  schema: kinds
    .map(
      (kind) => `CREATE TABLE sandbox.${kind}_alcohol ("${kind}Id" int PRIMARY KEY REFERENCES sandbox.${kind},
        "ApprovedStatus" text NOT NULL CHECK ("ApprovedStatus" IN ('PENDING', 'APPROVED', 'REJECTED')), "Remark" text,
        "LicenseNo" text NOT NULL, "DocumentUrl" text NOT NULL, "CreatedDate" timestamptz NOT NULL, "UserId" text);
      CREATE VIEW sandbox.${kind}_alcohol_row AS SELECT request.*, "${kind}Name", "BusinessTypeCode"
        FROM sandbox.${kind}_alcohol request LEFT JOIN sandbox.${kind} USING ("${kind}Id")`,
    )
    .join(';'),

  async seed({ db, today }) {
    for (const kind of kinds) {
      await db.query(
        `INSERT INTO sandbox.${kind}_alcohol
         SELECT n, (ARRAY['PENDING', 'APPROVED', 'PENDING', 'APPROVED', 'REJECTED'])[1 + n % 5],
           CASE n % 5 WHEN 4 THEN 'ใบอนุญาตหมดอายุ' END, 'SAMPLE-' || lpad((n * 7919 % 1000000)::text, 6, '0'),
           '${OWN_ORIGIN}/images/made-up/licence-' || n || '.png', $1::date - (1 + n % 45) * interval '1 day' + n * 37 % 540 * interval '1 minute'
         FROM (SELECT "${kind}Id" AS n FROM sandbox.${kind}) ids WHERE n % 2 = 0`,
        [today],
      );
    }
  },

  serve(api) {
    const { db } = api;
    api.serve(alcoholCalls.supplierList, ({ SupplierName, BusinessTypeCode, Status, ...paging }) =>
      ofSuppliers.page(db, paging, {
        contains: { SupplierName },
        equal: { BusinessTypeCode, ApprovedStatus: Status },
      }),
    );
    api.serve(alcoholCalls.groceryList, ({ GroceryName, BusinessTypeCode, Status, ...paging }) =>
      ofGroceries.page(db, paging, {
        contains: { GroceryName },
        equal: { BusinessTypeCode, ApprovedStatus: Status },
      }),
    );
    api.serve(alcoholCalls.supplierDecide, ({ SupplierId, ApprovedStatus, ...rest }) =>
      ofSuppliers.update(db, SupplierId, { ...rest, ApprovedStatus: String(ApprovedStatus) }),
    );
    api.serve(alcoholCalls.groceryDecide, ({ GroceryId, ApprovedStatus, ...rest }) =>
      ofGroceries.update(db, GroceryId, { ...rest, ApprovedStatus: String(ApprovedStatus) }),
    );
  },
};
