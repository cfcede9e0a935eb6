import { addDays } from '@talad/thai';
import { surveyCalls } from '@talad/upstream';
import type * as z from 'zod';
import type { Feature } from '../core/feature';
import { mobileNumber, personName, streetAddress } from '../core/people';
import { Table } from '../core/table';
import { placePicker } from './geography';
import { shopName } from './groceries';
import { madeUpImage, storeImage } from './images';

type Survey = z.output<typeof surveyCalls.create.request> & { id: number; created_at: string };

const surveyTable = new Table<Survey>('survey', 'id', { order: 'id DESC' });
const reasons = ['มีร้านค้าส่งประจำอยู่แล้ว', 'ไม่ถนัดใช้สมาร์ตโฟน', 'ขอเทียบราคาก่อน'];

export const surveys: Feature = {
  name: 'surveys',
  schema: `CREATE TABLE sandbox.survey (id serial PRIMARY KEY, storename text NOT NULL CHECK (storename <> ''),
    storetype text CHECK (storetype IN ('GC', 'WS')), contactname text, "contactphoneNo" text, address text, subdistrict text,
    district text, region text, province text, zipcode text, isinterested boolean NOT NULL, "isDownloaded" boolean NOT NULL,
    "isLearned" boolean NOT NULL, reason text, operator text, "ImageUrl" text, created_at timestamptz NOT NULL DEFAULT now())`,

  async seed(seeding) {
    const { db, size, random, today } = seeding;
    const pickPlace = await placePicker(seeding);
    const operators = Array.from({ length: 6 }, () => personName(random));
    const length = size === 'small' ? 80 : 5000;
    const rows = Array.from({ length }, (_, index) => {
      const [place, interested] = [pickPlace(), random.chance(0.65)];
      const downloaded = interested && random.chance(0.6);
      return {
        storename: shopName(random),
        storetype: random.chance(0.8) ? 'GC' : 'WS',
        contactname: personName(random),
        contactphoneNo: mobileNumber(random),
        address: streetAddress(random).Address,
        subdistrict: place.SubDistrictName,
        district: place.DistrictName,
        region: place.RegionName,
        province: place.ProvinceName,
        zipcode: place.ZipCode,
        isinterested: interested,
        isDownloaded: downloaded,
        isLearned: downloaded && random.chance(0.7),
        reason: interested ? null : random.pick(reasons),
        operator: random.pick(operators),
        ImageUrl: random.chance(0.8) ? madeUpImage(`survey-${index}`) : null,
        created_at: `${addDays(today, Math.floor((90 * index) / length) - 90)}T0${random.between(2, 9)}:${random.between(10, 59)}Z`,
      };
    });
    await surveyTable.insertAll(db, rows);
  },

  serve(api) {
    const { db } = api;
    api.serve(surveyCalls.list, async ({ storename, page, take }) => {
      const { Data, Total } = await surveyTable.page(
        db,
        { page, pageSize: take },
        { contains: { storename } },
      );
      return { data: Data, meta: { page, take, itemCount: Total } };
    });
    api.serve(surveyCalls.create, (survey) => surveyTable.insert(db, survey));
    api.serve(surveyCalls.update, ({ id, ...survey }) => surveyTable.update(db, id, survey));
    api.serve(surveyCalls.delete, ({ id }) => surveyTable.delete(db, id));
    for (const call of [surveyCalls.groceryPhoto, surveyCalls.wholesalePhoto])
      api.serve(call, async (image) => ({ imageUrl: await storeImage(db, image) }));
  },
};
