import { brandCalls } from '@talad/upstream';
import type { Feature } from '../core/feature';
import { Table } from '../core/table';
import { madeUpImage, storeImage } from './images';

type Brand = { BrandId: number; Brandname: string; BrandImgUrl: string | null; IsActive: boolean };

export const brandTable = new Table<Brand>('brand', 'BrandId', { order: '"BrandId" DESC' });

// Made-up names.
const emblems = 'ช้าง นกยูง ดอกบัว เรือใบ ปลาตะเพียน ไก่แจ้ รวงข้าว กระต่าย ม้าน้ำ ตะวัน ใบตอง ระฆัง'.split(' ');
const qualities = 'ทอง เงิน คู่ น้อย หลวง แก้ว มรกต เพชร'.split(' ');
const latin = [
  'Siam Harvest',
  'Golden Paddy',
  'Mekong Fresh',
  'Lanna Leaf',
  'Andaman Catch',
  'Isan Pride',
  'Baan Suan',
  'Chao Na',
  'Dee Jai',
  'Aroi Daily',
  'Khao Hom Co.',
  'Nam Sai',
];

export const brands: Feature = {
  name: 'brands',
  schema: `CREATE TABLE sandbox.brand ("BrandId" serial PRIMARY KEY,
    "Brandname" text NOT NULL CHECK ("Brandname" <> ''), "BrandImgUrl" text, "IsActive" boolean NOT NULL)`,

  async seed({ db, size, random }) {
    const names = [
      ...qualities.flatMap((quality) => emblems.map((emblem) => `ตรา${emblem}${quality}`)),
      ...latin,
    ]
      .map((name) => ({ name, place: random.fraction() }))
      .sort((a, b) => a.place - b.place);
    const rows = Array.from({ length: size === 'small' ? names.length : 1000 }, (_, index) => {
      const round = Math.floor(index / names.length);
      return {
        Brandname: `${names[index % names.length]?.name}${round > 0 ? ` ${round + 1}` : ''}`,
        BrandImgUrl: random.chance(0.9) ? madeUpImage(`brand-${index}`) : null,
        IsActive: true,
      };
    });
    await brandTable.insertAll(db, rows);
  },

  serve(api) {
    const { db } = api;
    api.serve(brandCalls.list, (query) =>
      brandTable.page(db, query, { contains: { Brandname: query.BrandName } }),
    );
    api.serve(brandCalls.create, ({ BrandTitle, ...rest }) =>
      brandTable.insert(db, { Brandname: BrandTitle, ...rest }),
    );
    api.serve(brandCalls.update, ({ BrandId, BrandTitle, BrandImgUrl }) =>
      brandTable.update(db, BrandId, { Brandname: BrandTitle, BrandImgUrl }),
    );
    api.serve(brandCalls.delete, ({ brandId }) => brandTable.delete(db, brandId));
    api.serve(brandCalls.upload, async (image) => ({ imageUrl: await storeImage(db, image) }));
  },
};
