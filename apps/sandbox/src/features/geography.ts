import { geographyCalls } from '@talad/upstream';
import type { Feature, Seeding } from '../core/feature';
import { serveWrites } from '../core/plain-writes';
import { type Queryable, Table } from '../core/table';

const provincesByRegion = {
  ภาคเหนือ: 'เชียงใหม่ ลำพูน ลำปาง อุตรดิตถ์ แพร่ น่าน พะเยา เชียงราย แม่ฮ่องสอน',
  ภาคตะวันออกเฉียงเหนือ:
    'นครราชสีมา บุรีรัมย์ สุรินทร์ ศรีสะเกษ อุบลราชธานี ยโสธร ชัยภูมิ อำนาจเจริญ บึงกาฬ หนองบัวลำภู ขอนแก่น ' +
    'อุดรธานี เลย หนองคาย มหาสารคาม ร้อยเอ็ด กาฬสินธุ์ สกลนคร นครพนม มุกดาหาร',
  ภาคกลาง:
    'กรุงเทพมหานคร สมุทรปราการ นนทบุรี ปทุมธานี พระนครศรีอยุธยา อ่างทอง ลพบุรี สิงห์บุรี ชัยนาท สระบุรี นครนายก ' +
    'นครสวรรค์ อุทัยธานี กำแพงเพชร สุโขทัย พิษณุโลก พิจิตร เพชรบูรณ์ สุพรรณบุรี นครปฐม สมุทรสาคร สมุทรสงคราม',
  ภาคตะวันออก: 'ชลบุรี ระยอง จันทบุรี ตราด ฉะเชิงเทรา ปราจีนบุรี สระแก้ว',
  ภาคตะวันตก: 'ตาก ราชบุรี กาญจนบุรี เพชรบุรี ประจวบคีรีขันธ์',
  ภาคใต้: 'นครศรีธรรมราช กระบี่ พังงา ภูเก็ต สุราษฎร์ธานี ระนอง ชุมพร สงขลา สตูล ตรัง พัทลุง ปัตตานี ยะลา นราธิวาส',
};

type Region = { RegionId: number; RegionName: string };
type Province = { ProvinceId: number; ProvinceName: string; RegionId: number };
type District = { DistrictId: number; DistrictName: string; ProvinceId: number };
type SubDistrict = { SubDistrictId: number; SubDistrictName: string; ZipCode: string; DistrictId: number };
/** A sub-district with everything above it. */
export type Place = Region & Province & District & SubDistrict;

const regions = new Table<Region>('region', 'RegionId');
const provinces = new Table<Province>('province', 'ProvinceId');
const districts = new Table<District>('district', 'DistrictId');
const subDistricts = new Table<SubDistrict>('sub_district', 'SubDistrictId');
const placeTable = new Table<Place>('sub_district', 'SubDistrictId', { view: 'place' });

/** Joins the names of a row's `SubDistrictId`. Left joins let Postgres skip them when it only counts. */
export const PLACE_JOINS = `LEFT JOIN sandbox.sub_district USING ("SubDistrictId") LEFT JOIN sandbox.district USING ("DistrictId")
  LEFT JOIN sandbox.province USING ("ProvinceId") LEFT JOIN sandbox.region USING ("RegionId")`;

/** Picks where a made-up business stands; a fifth are in Bangkok. */
export async function placePicker({ db, random }: Seeding): Promise<() => Place> {
  const places = await placeTable.all(db);
  const bangkok = places.filter((place) => place.ProvinceName === 'กรุงเทพมหานคร');
  return () => random.pick(random.chance(0.2) ? bangkok : places);
}

/** Names come from the thai-address-universal package. Ids are the sandbox's own. */
async function seed(db: Queryable): Promise<void> {
  const { searchAddressByProvince } = await import('thai-address-universal');
  const provinceRows = Object.values(provincesByRegion).flatMap((names, index) =>
    names.split(' ').map((ProvinceName) => ({ ProvinceName, RegionId: index + 1 })),
  );
  const districtRows: Partial<District>[] = [];
  const subDistrictRows: Partial<SubDistrict>[] = [];
  for (const [index, { ProvinceName }] of provinceRows.entries()) {
    const found = await searchAddressByProvince(ProvinceName, 10_000);
    const addresses = found.filter((address) => address.province === ProvinceName);
    for (const DistrictName of new Set(addresses.map((address) => address.district))) {
      const DistrictId = districtRows.push({ DistrictName, ProvinceId: index + 1 });
      const inDistrict = addresses.filter((address) => address.district === DistrictName);
      const postcodes = new Map(inDistrict.map((address) => [address.sub_district, address.postal_code]));
      for (const [SubDistrictName, ZipCode] of postcodes)
        subDistrictRows.push({ SubDistrictName, ZipCode, DistrictId });
    }
  }
  await regions.insertAll(
    db,
    Object.keys(provincesByRegion).map((RegionName) => ({ RegionName })),
  );
  await provinces.insertAll(db, provinceRows);
  await districts.insertAll(db, districtRows);
  await subDistricts.insertAll(db, subDistrictRows);
}

export const geography: Feature = {
  name: 'geography',
  schema: `
    CREATE TABLE sandbox.region ("RegionId" serial PRIMARY KEY, "RegionName" text NOT NULL CHECK ("RegionName" <> ''));
    CREATE TABLE sandbox.province ("ProvinceId" serial PRIMARY KEY, "ProvinceName" text NOT NULL,
      "RegionId" int NOT NULL REFERENCES sandbox.region);
    CREATE TABLE sandbox.district ("DistrictId" serial PRIMARY KEY, "DistrictName" text NOT NULL,
      "ProvinceId" int NOT NULL REFERENCES sandbox.province);
    CREATE TABLE sandbox.sub_district ("SubDistrictId" serial PRIMARY KEY, "SubDistrictName" text NOT NULL,
      "ZipCode" text NOT NULL, "DistrictId" int NOT NULL REFERENCES sandbox.district);
    CREATE INDEX ON sandbox.sub_district ("DistrictId");
    CREATE VIEW sandbox.place AS SELECT * FROM sandbox.sub_district JOIN sandbox.district USING ("DistrictId")
      JOIN sandbox.province USING ("ProvinceId") JOIN sandbox.region USING ("RegionId")`,
  seed: ({ db }) => seed(db),

  serve(api) {
    const { db } = api;
    const { region, province, district, subDistrict } = geographyCalls;
    api.serve(region.list, () => regions.all(db));
    api.serve(province.list, ({ regionId }) => provinces.all(db, { equal: { RegionId: regionId } }));
    api.serve(district.list, ({ provinceId }) => districts.all(db, { equal: { ProvinceId: provinceId } }));
    api.serve(subDistrict.list, ({ districtId }) =>
      subDistricts.all(db, { equal: { DistrictId: districtId } }),
    );
    serveWrites(api, region, regions, 'RegionId');
    serveWrites(api, province, provinces, 'ProvinceId');
    serveWrites(api, district, districts, 'DistrictId');
    serveWrites(api, subDistrict, subDistricts, 'SubDistrictId');
  },
};
