import { isValidId } from '@talad/thai';
import pg from 'pg';
import supertest from 'supertest';
import { createDatabase } from '../../server/test/support/database';
import { seedSandbox, startSandbox } from '../src';

const credentials = { username: 'talad', password: 'secret' };
const BRAND = '/product/api/v1/Brand/SystemBrand';
let database, sandbox, api, db;

beforeAll(async () => {
  database = await createDatabase();
  db = new pg.Pool({ connectionString: database.url });
  sandbox = await startSandbox({
    databaseUrl: database.url,
    variables: {
      UPSTREAM_USERNAME: 'talad',
      UPSTREAM_PASSWORD: 'secret',
      UPSTREAM_API_KEY: 'key',
      UPSTREAM_CIPHER_KEY: Buffer.alloc(32).toString('base64'),
    },
  });
  const { body } = await supertest(sandbox.url).post('/auth/Login').send(credentials);
  api = supertest.agent(sandbox.url).auth(body.token, { type: 'bearer' });
});
afterAll(async () => {
  await Promise.all([sandbox.close(), db.end()]);
  await database.drop();
});

test('it needs a token', async () => {
  await supertest(sandbox.url).get('/product/api/v1/Brand/GetAllBrands').expect(401);
  await supertest(sandbox.url)
    .post('/auth/Login')
    .send({ ...credentials, password: 'wrong' })
    .expect(401);
});

test('it refuses a misspelt field, and any filter or sort that upstream lacks', async () => {
  await api.post(BRAND).send({ BrandName: 'A', BrandImgUrl: null, IsActive: true }).expect(400);
  await api.get('/product/api/v1/Brand/GetAllBrands?sort=name').expect(400);
  expect((await api.get('/product/api/v1/Brand/GetAllBrands?pageSize=1001')).body.ResponseCode).toBe('400');
});

test('a repeated create makes a duplicate', async () => {
  for (let time = 0; time < 2; time++)
    await api.post(BRAND).send({ BrandTitle: 'Again', BrandImgUrl: null, IsActive: true });
  expect((await api.get('/product/api/v1/Brand/GetAllBrands?BrandName=Again')).body.Data.Total).toBe(2);
});

test('its product list follows every change, and a search’s text is only text', async () => {
  const found = async (query) =>
    (await api.get('/product/api/v1/Product/GetAllProducts').query(query)).body.Data;
  const name = `ป้า's \\ 100% "แท้"`;
  await db.query('UPDATE sandbox.product SET "ProductName" = $1 WHERE "ProductId" = 3', [name]);
  for (const ProductName of [name, "'", '\\', '%'])
    expect(await found({ ProductName })).toMatchObject({ Total: 1, Data: [{ ProductName: name }] });
  expect((await found({ ProductName: name })).Data[0].Images[0].ImgUrl).toContain(sandbox.url);
  expect(await found({ ProductName: name, ProductCategoryId: 2 })).toMatchObject({ Total: 0, Data: [] });
  expect(await found({ ProductCategoryId: "1' OR ''='" })).toBe(null);
  await db.query('UPDATE sandbox.product SET "ProductName" = $1 WHERE "ProductId" = 3', ['Another']);
  expect((await found({ ProductName: name })).Total).toBe(0);
});

test('its seed is the same each time, with valid ids and all 77 provinces', async () => {
  const suppliers = async () => (await db.query('SELECT * FROM sandbox.supplier_detail ORDER BY 1')).rows;
  const before = await suppliers();
  await seedSandbox(database.url, 'small');
  expect(await suppliers()).toEqual(before);
  expect(before.flatMap((row) => [row.TaxId, row.CitizenId]).filter((id) => !isValidId(id))).toEqual([]);
  expect((await db.query('SELECT count(DISTINCT "ProvinceId")::int FROM sandbox.place')).rows).toEqual([
    { count: 77 },
  ]);
});
