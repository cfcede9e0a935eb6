import { masterDataCalls, restrictedContentCalls, unitCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { serveWrites } from '../core/plain-writes';
import { Table } from '../core/table';
import { unitNames } from './shelves';

type AddressType = { AddressTypeCode: string; AddressTypeName: string };

const units = new Table<{ UnitId: number; UnitTitle: string }>('unit', 'UnitId');
const restricted = new Table<{ Id: number; Name: string }>('restricted_content', 'Id');
const supplierAddressTypes = new Table<AddressType>('supplier_address_type', 'AddressTypeCode');
const groceryAddressTypes = new Table<AddressType>('grocery_address_type', 'AddressTypeCode');
const groceryBusinessTypes = new Table<{ BusinessTypeCode: string; BusinessType: string }>(
  'grocery_business_type',
  'BusinessTypeCode',
);

export const masterData: Feature = {
  name: 'master-data',
  schema: `
    CREATE TABLE sandbox.unit ("UnitId" serial PRIMARY KEY, "UnitTitle" text NOT NULL CHECK ("UnitTitle" <> ''));
    CREATE TABLE sandbox.restricted_content ("Id" serial PRIMARY KEY, "Name" text NOT NULL CHECK ("Name" <> ''));
    CREATE TABLE sandbox.supplier_address_type ("AddressTypeCode" text PRIMARY KEY, "AddressTypeName" text NOT NULL);
    CREATE TABLE sandbox.grocery_address_type (LIKE sandbox.supplier_address_type INCLUDING ALL);
    CREATE TABLE sandbox.grocery_business_type ("BusinessTypeCode" text PRIMARY KEY, "BusinessType" text NOT NULL)`,

  async seed({ db }) {
    await units.insertAll(
      db,
      unitNames.map((UnitTitle) => ({ UnitTitle })),
    );
    await db.query(`
      INSERT INTO sandbox.restricted_content ("Name") VALUES ('บุหรี่ไฟฟ้า'), ('ยาอันตราย'), ('อาวุธ'), ('สินค้าละเมิดลิขสิทธิ์'), ('การพนัน');
      INSERT INTO sandbox.supplier_address_type VALUES ('OFFICE', 'สำนักงานใหญ่'), ('WAREHOUSE', 'คลังสินค้า'), ('BILLING', 'ที่อยู่ออกใบกำกับภาษี');
      INSERT INTO sandbox.grocery_address_type VALUES ('SHOP', 'หน้าร้าน'), ('DELIVERY', 'ที่อยู่จัดส่ง'), ('HOME', 'บ้าน');
      INSERT INTO sandbox.grocery_business_type VALUES ('GROCERY', 'ร้านขายของชำ'), ('MINIMART', 'มินิมาร์ท'),
        ('RESTAURANT', 'ร้านอาหาร'), ('STALL', 'แผงลอย')`);
  },

  serve(api) {
    const { db } = api;
    api.serve(unitCalls.list, () => units.all(db));
    serveWrites(api, unitCalls, units, 'UnitId');
    api.serve(restrictedContentCalls.list, async () => ({ Data: await restricted.all(db) }));
    serveWrites(api, restrictedContentCalls, restricted, 'Id');
    api.serve(masterDataCalls.supplierAddressTypes, () => supplierAddressTypes.all(db));
    api.serve(masterDataCalls.groceryAddressTypes, () => groceryAddressTypes.all(db));
    api.serve(masterDataCalls.groceryBusinessTypes, () => groceryBusinessTypes.all(db));
  },
};
