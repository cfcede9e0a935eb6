import { packageCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { madeUpPeriod } from '../core/periods';
import { Table } from '../core/table';
import { madeUpImage, storeImage } from './images';

type Package = {
  PackageId: number;
  PackageName: string;
  PackageType: string | null;
  Description: string | null;
  Price: number;
  DurationDays: number | null;
  ImageUrl: string | null;
};
type Holder = {
  SupplierPackageId: number;
  PackageId: number;
  SupplierId: number;
  StartDate: string;
  EndDate: string;
};

const packageTable = new Table<Package>('package', 'PackageId', { order: '"PackageId" DESC' });
const holders = new Table<Holder>('supplier_package', 'SupplierPackageId', { view: 'supplier_package_row' });

// Made-up offers.
const offers: [name: string, type: string, description: string, monthly: number][] = [
  ['ร้านเริ่มต้น', 'SUBSCRIPTION', 'ลงสินค้าได้ 200 รายการ', 290],
  ['ร้านมืออาชีพ', 'SUBSCRIPTION', 'ลงสินค้าได้ไม่จำกัด พร้อมรายงานยอดขาย', 890],
  ['แบนเนอร์หน้าแรก', 'ADVERTISING', 'แสดงแบนเนอร์ในหน้าแรกของแอปร้านค้า', 2500],
  ['สินค้าแนะนำ', 'ADVERTISING', 'แสดงสินค้า 10 รายการเป็นอันดับต้นในผลการค้นหา', 1200],
  ['จัดการหลายคลัง', 'FEATURE', 'แยกสต็อกได้สูงสุด 5 คลัง', 450],
];
const terms: [name: string, months: number, days: number][] = [
  ['รายเดือน', 1, 30],
  ['รายไตรมาส', 2.8, 90],
  ['รายปี', 10, 365],
];

export const packages: Feature = {
  name: 'packages',
  schema: `
    CREATE TABLE sandbox.package ("PackageId" serial PRIMARY KEY, "PackageName" text NOT NULL CHECK ("PackageName" <> ''),
      "PackageType" text NOT NULL CHECK ("PackageType" IN ('SUBSCRIPTION', 'ADVERTISING', 'FEATURE')), "Description" text,
      "Price" numeric(12, 2) NOT NULL CHECK ("Price" >= 0), "DurationDays" int NOT NULL, "ImageUrl" text);
    CREATE TABLE sandbox.supplier_package ("SupplierPackageId" serial PRIMARY KEY,
      "PackageId" int NOT NULL REFERENCES sandbox.package, "SupplierId" int NOT NULL REFERENCES sandbox.supplier,
      "StartDate" timestamptz NOT NULL, "EndDate" timestamptz NOT NULL);
    CREATE VIEW sandbox.supplier_package_row AS SELECT supplier_package.*, "SupplierName"
      FROM sandbox.supplier_package LEFT JOIN sandbox.supplier USING ("SupplierId")`,

  async seed(seeding) {
    const { db, size, random } = seeding;
    const rows = offers.flatMap(([name, PackageType, Description, monthly], index) =>
      terms.map(([term, months, DurationDays]) => ({
        PackageName: `${name} ${term}`,
        PackageType,
        Description,
        Price: Math.round(monthly * months),
        DurationDays,
        ImageUrl: madeUpImage(`package-${index}`),
      })),
    );
    await packageTable.insertAll(db, rows);
    await holders.insertAll(
      db,
      Array.from({ length: size === 'small' ? 140 : 5000 }, (_, index) => {
        const [StartDate] = madeUpPeriod(seeding);
        const PackageId = random.between(1, rows.length);
        const days = rows[PackageId - 1]?.DurationDays ?? 0;
        const EndDate = new Date(Date.parse(StartDate) + days * 86_400_000 - 1000).toISOString();
        return { PackageId, SupplierId: index + 1, StartDate, EndDate };
      }),
    );
  },

  serve(api) {
    const { db } = api;
    api.serve(packageCalls.list, ({ PackageName, PackageType, ...paging }) =>
      packageTable.page(db, paging, { contains: { PackageName }, equal: { PackageType } }),
    );
    api.serve(packageCalls.create, (fields) => packageTable.insert(db, fields));
    api.serve(packageCalls.upload, async (image) => ({ ImageUrl: await storeImage(db, image) }));
    api.serve(packageCalls.holders, ({ PackageId, ...paging }) =>
      holders.page(db, paging, { equal: { PackageId } }),
    );
  },
};
