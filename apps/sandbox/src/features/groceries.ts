import { groceryCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { citizenId, givenNames, mobileNumber, personName, streetAddress } from '../core/people';
import type { Random } from '../core/random';
import { Refusal } from '../core/refusal';
import { Table } from '../core/table';
import { seedUsers, userSchema, userTable } from './business-users';
import { type Place, PLACE_JOINS, placePicker } from './geography';
import { madeUpImage } from './images';

type Grocery = Place & {
  GroceryId: number;
  GroceryName: string;
  ContactName: string;
  GroceryProfileImage: string | null;
  Address: string;
  Address2: string | null;
  BusinessTypeCode: string;
  CitizenId: string;
  Email: string | null;
  Phoneno: string;
};

export const groceryTable = new Table<Grocery>('grocery', 'GroceryId', { view: 'grocery_detail' });
const groceryRows = new Table<Grocery>('grocery', 'GroceryId', { view: 'grocery_row' });
const users = userTable('grocery');

// Made-up names.
const kin = 'ป้า ลุง เจ๊ เฮีย พี่ ยาย น้า'.split(' ');
const trades = ['ของชำ', 'มินิมาร์ท', 'โชห่วย', 'การค้า', 'พาณิชย์', 'สะดวกซื้อ'];

export function shopName(random: Random): string {
  return `ร้าน${random.pick(kin)}${random.pick(givenNames)} ${random.pick(trades)}`;
}

const ROW = `"GroceryId", "GroceryName", "ContactName", "Phoneno" AS "ContactphoneNo", "GroceryProfileImage", "Address",
  "Address2", "SubDistrictId", "SubDistrictName", "DistrictId", "DistrictName", "ProvinceId", "ProvinceName",
  "RegionId", "RegionName", "ZipCode"`;

export const groceries: Feature = {
  name: 'groceries',
  schema: `
    CREATE TABLE sandbox.grocery ("GroceryId" serial PRIMARY KEY, "GroceryName" text NOT NULL, "ContactName" text NOT NULL,
      "GroceryProfileImage" text, "Address" text NOT NULL, "Address2" text,
      "SubDistrictId" int NOT NULL REFERENCES sandbox.sub_district, "BusinessTypeCode" text NOT NULL REFERENCES sandbox.grocery_business_type,
      "CitizenId" char(13) NOT NULL, "Email" text, "Phoneno" text NOT NULL);
    CREATE VIEW sandbox.grocery_row AS SELECT ${ROW} FROM sandbox.grocery ${PLACE_JOINS};
    CREATE VIEW sandbox.grocery_detail AS
      SELECT ${ROW}, "BusinessTypeCode", "CitizenId", "CitizenId" AS "TaxId", "Email", "Phoneno", NULL AS "Iv"
      FROM sandbox.grocery ${PLACE_JOINS};
    ${userSchema('grocery')};
    CREATE TABLE sandbox.password_reset ("UserId" int NOT NULL REFERENCES sandbox.grocery_user, "At" timestamptz DEFAULT now())`,

  async seed(seeding) {
    const { db, size, random } = seeding;
    const place = await placePicker(seeding);
    const rows = Array.from({ length: size === 'small' ? 400 : 50_000 }, (_, index) => ({
      GroceryName: shopName(random),
      ContactName: personName(random),
      GroceryProfileImage: random.chance(0.6) ? madeUpImage(`grocery-${index + 1}`) : null,
      BusinessTypeCode: random.pick(['GROCERY', 'GROCERY', 'MINIMART', 'RESTAURANT', 'STALL']),
      CitizenId: citizenId(random),
      Email: random.chance(0.4) ? `shop${index + 1}@example.com` : null,
      Phoneno: mobileNumber(random),
      SubDistrictId: place().SubDistrictId,
      ...streetAddress(random),
    }));
    await groceryTable.insertAll(db, rows);
    await seedUsers(db, 'grocery', 'GroceryId');
  },

  serve(api) {
    const { db } = api;
    api.serve(groceryCalls.list, (query) =>
      groceryRows.page(db, query, { contains: { GroceryName: query.GroceryName } }),
    );
    api.serve(groceryCalls.detail, ({ GroceryId }) =>
      groceryTable.page(db, { page: 1, pageSize: 50 }, { equal: { GroceryId } }),
    );
    api.serve(groceryCalls.users, ({ groceryId }) => users.all(db, { equal: { BusinessId: groceryId } }));
    api.serve(groceryCalls.resetPassword, async ({ GroceryId, UserId }) => {
      const [user] = await users.all(db, { equal: { BusinessId: GroceryId, UserId } });
      if (!user) throw new Refusal('Data not found', '404');
      await db.query('INSERT INTO sandbox.password_reset VALUES ($1)', [UserId]);
    });
  },
};
