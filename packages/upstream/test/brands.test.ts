import { brandCalls } from '../src';
import { envelope, useHost } from './host';

// Requests and replies are written out by hand from upstream's API description.
const host = useHost();

test('list', async () => {
  const page = {
    Page: 2,
    PageSize: 50,
    Total: 51,
    Data: [{ BrandId: 9, Brandname: 'ตราช้าง', BrandImgUrl: '', IsActive: true }],
  };
  expect(
    await host.exchange(brandCalls.list, { q: 'ช&ก', page: 2, pageSize: 50 }, envelope(page)),
  ).toMatchObject({
    line: 'GET /main/product/api/v1/Brand/GetAllBrands?BrandName=%E0%B8%8A%26%E0%B8%81&page=2&pageSize=50',
    headers: { authorization: 'Bearer the-token', 'x-request-id': 'request-1' },
    result: { items: [{ id: '9', name: 'ตราช้าง', imageUrl: null }], total: 51 },
  });
});

test('create', async () => {
  const { line, body, result } = await host.exchange(
    brandCalls.create,
    { name: 'A', imageUrl: 'https://img.example/a.png' },
    envelope({ BrandId: 12 }),
  );
  expect([line, body, result]).toEqual([
    'POST /main/product/api/v1/Brand/SystemBrand',
    { BrandTitle: 'A', BrandImgUrl: 'https://img.example/a.png', IsActive: true },
    '12',
  ]);
});

test('update', async () => {
  const { line, body } = await host.exchange(brandCalls.update, { id: '12', name: 'B', imageUrl: null });
  expect([line, body]).toEqual([
    'PUT /main/product/api/v1/Brand/SystemBrand',
    { BrandId: 12, BrandTitle: 'B', BrandImgUrl: null },
  ]);
});

test('delete', async () => {
  expect(await host.exchange(brandCalls.delete, '12', '')).toMatchObject({
    line: 'DELETE /main/product/api/v1/Brand/SystemBrand?brandId=12',
    body: '',
  });
});

test('upload', async () => {
  const image = { bytes: Buffer.from('pixels'), name: 'a.png', type: 'image/png' };
  expect(
    await host.exchange(brandCalls.upload, image, { imageUrl: 'https://img.example/a.png' }),
  ).toMatchObject({
    line: 'POST /main/product/api/v1/Upload',
    body: expect.stringContaining(
      'name="image"; filename="a.png"\r\nContent-Type: image/png\r\n\r\npixels\r\n',
    ),
    result: 'https://img.example/a.png',
  });
});
