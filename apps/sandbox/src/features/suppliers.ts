import { supplierCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { citizenId, companyTaxId, givenNames, mobileNumber, personName, streetAddress } from '../core/people';
import type { Random } from '../core/random';
import { Table } from '../core/table';
import { seedUsers, userSchema, userTable } from './business-users';
import { type Place, PLACE_JOINS, placePicker } from './geography';
import { madeUpImage } from './images';

type Supplier = Place & {
  SupplierId: number;
  SupplierName: string;
  CitizenId: string | null;
  TaxId: string | null;
  ContactName: string;
  SupplierProfileImage: string | null;
  Address: string;
  Address2: string | null;
  BusinessTypeCode: number;
  Email: string | null;
  Phoneno: string;
};

export const supplierTable = new Table<Supplier>('supplier', 'SupplierId', { view: 'supplier_detail' });
const supplierRows = new Table<Supplier>('supplier', 'SupplierId', { view: 'supplier_row' });
const users = userTable('supplier');
const businessTypes = new Table<{ BusinessTypeId: number; BusinessType: string }>(
  'supplier_business_type',
  'BusinessTypeId',
);

// Made-up names.
const fortunes =
  'รุ่งเรือง เจริญทรัพย์ ทวีโชค มั่งมี ศรีสมบูรณ์ ไทยสมัย แสงทอง โชคอนันต์ สหมิตร ยิ่งเจริญ พูนผล กิจไพศาล ร่วมใจ ทรัพย์มงคล'.split(
    ' ',
  );
const trades = 'ค้าส่ง พาณิชย์ การค้า เทรดดิ้ง ซัพพลาย ฟู้ดส์ เครื่องดื่ม ค้าข้าว โภคภัณฑ์'.split(' ');

const PERSON = 1;
const forms: [string, (name: string) => string][] = [
  ['บุคคลธรรมดา', (name) => `ร้าน${name}`],
  ['ห้างหุ้นส่วนจำกัด', (name) => `หจก. ${name}`],
  ['บริษัทจำกัด', (name) => `บริษัท ${name} จำกัด`],
];

function madeUpSupplier(random: Random, number: number, place: Place): Partial<Supplier> {
  const type = random.between(1, forms.length);
  const town = place.DistrictName.replace(/^(เมือง|เขต)/, '');
  const name =
    type === PERSON
      ? random.pick(givenNames) + random.pick(trades)
      : `${random.pick(fortunes)}${random.pick(trades)} ${town}`;
  const owner = citizenId(random);
  return {
    SupplierName: forms[type - 1]?.[1](name),
    BusinessTypeCode: type,
    CitizenId: owner,
    TaxId: type === PERSON ? owner : companyTaxId(random),
    ContactName: personName(random),
    SupplierProfileImage: random.chance(0.8) ? madeUpImage(`supplier-${number}`) : null,
    Email: random.chance(0.85) ? `supplier${number}@example.com` : null,
    Phoneno: mobileNumber(random),
    SubDistrictId: place.SubDistrictId,
    ...streetAddress(random),
  };
}

const ROW = `"SupplierId", "SupplierName", "CitizenId", "TaxId", "ContactName", "SupplierProfileImage",
  "SupplierId" AS "SupplierAddressId", "Address", "Address2", "SubDistrictId", "SubDistrictName", "DistrictId",
  "DistrictName", "ProvinceId", "ProvinceName", "RegionId", "RegionName", "ZipCode"`;

export const suppliers: Feature = {
  name: 'suppliers',
  schema: `
    CREATE TABLE sandbox.supplier_business_type ("BusinessTypeId" serial PRIMARY KEY, "BusinessType" text NOT NULL);
    CREATE TABLE sandbox.supplier ("SupplierId" serial PRIMARY KEY, "SupplierName" text NOT NULL,
      "CitizenId" char(13), "TaxId" char(13), "ContactName" text NOT NULL, "SupplierProfileImage" text,
      "Address" text NOT NULL, "Address2" text, "SubDistrictId" int NOT NULL REFERENCES sandbox.sub_district,
      "BusinessTypeCode" int NOT NULL REFERENCES sandbox.supplier_business_type, "Email" text, "Phoneno" text NOT NULL);
    CREATE VIEW sandbox.supplier_row AS SELECT ${ROW} FROM sandbox.supplier ${PLACE_JOINS};
    CREATE VIEW sandbox.supplier_detail AS
      SELECT ${ROW}, "BusinessTypeCode", "Email", "Phoneno", NULL AS "Iv" FROM sandbox.supplier ${PLACE_JOINS};
    ${userSchema('supplier')}`,

  async seed(seeding) {
    const { db, size, random } = seeding;
    const place = await placePicker(seeding);
    await businessTypes.insertAll(
      db,
      forms.map(([BusinessType]) => ({ BusinessType })),
    );
    const length = size === 'small' ? 140 : 5000;
    await supplierTable.insertAll(
      db,
      Array.from({ length }, (_, index) => madeUpSupplier(random, index + 1, place())),
    );
    await seedUsers(db, 'supplier', 'SupplierId');
  },

  serve(api) {
    const { db } = api;
    api.serve(supplierCalls.list, (query) =>
      supplierRows.page(db, query, { contains: { SupplierName: query.SupplierName } }),
    );
    api.serve(supplierCalls.detail, ({ SupplierId }) =>
      supplierTable.page(db, { page: 1, pageSize: 50 }, { equal: { SupplierId } }),
    );
    api.serve(
      supplierCalls.all,
      async () =>
        (await db.query('SELECT "SupplierId", "SupplierName" FROM sandbox.supplier ORDER BY 1')).rows,
    );
    api.serve(supplierCalls.users, ({ supplierId }) => users.all(db, { equal: { BusinessId: supplierId } }));
    api.serve(supplierCalls.businessTypes, () => businessTypes.all(db));
  },
};
