import {
  advertCalls,
  couponCalls,
  noticeCalls,
  packageCalls,
  promotionCalls,
  upstreamSettings,
} from '../src';
import { envelope, useHost } from './host';

// Requests are written out literally from upstream's API description, never from our schemas.
const host = useHost();
const days = { start: '2027-04-15', end: '2027-04-30' };
const [Start, End] = ['2027-04-15T00:00:00+07:00', '2027-04-30T23:59:59+07:00'];
const paging = { page: 2, pageSize: 50 };
const paged = (row) => envelope({ Page: 2, PageSize: 50, Total: 51, Data: [row] });

test.each([
  [
    'GET /main/promotion/platform-coupon-backoffice?couponName=a%26b&couponType=PRODUCT&start=2027%2F04%2F15%2000%3A00%3A00&end=2027%2F04%2F30%2023%3A59%3A59',
    couponCalls.list,
    { q: 'a&b', type: 'PRODUCT', from: days.start, to: days.end },
    [{ Id: 4, CouponName: 'A', DiscountAmount: 50.5, MinSpend: '500', CouponLimit: 9, Start, End }],
    [
      {
        id: '4',
        name: 'A',
        type: null,
        discount: '50.50',
        minSpend: '500.00',
        limit: 9,
        limitPerShop: null,
        ...days,
      },
    ],
  ],
  [
    'GET /main/promotion/api/Promotions?supplier_id=7&status=active&page=2&limit=50',
    promotionCalls.list,
    { supplierId: '7', status: 'active', ...paging },
    { total: 51, data: [{ id: 3, name: 'P', supplier_id: 7 }] },
    { total: 51, items: [{ id: '3', name: 'P', supplierId: '7', discount: null }] },
  ],
  [
    'GET /main/kkcenter/package/api/v1/KKPackage/Packages?PackageName=A&PackageType=FEATURE&page=2&pageSize=50',
    packageCalls.list,
    { q: 'A', type: 'FEATURE', ...paging },
    paged({ PackageId: 1, PackageName: 'A', Price: 290 }),
    { total: 51, items: [{ id: '1', name: 'A', price: '290.00', days: null }] },
  ],
  [
    'GET /main/supplier-inventorys/api/v1/SupplierPackage/SupplierPackages?page=2&pageSize=50&PackageId=1',
    packageCalls.holders,
    { packageId: '1', ...paging },
    paged({ SupplierPackageId: 8, SupplierId: 7 }),
    { total: 51, items: [{ id: '8', supplierId: '7' }] },
  ],
  [
    'GET /back-office/kk-bo-api/api/Advertise/WithPage?page=2&take=50',
    advertCalls.visits,
    paging,
    { meta: { page: 2, take: 50, itemCount: 51 }, data: [{ id: 1, TypeApp: 'SP', TypeAdv: 'LINE' }] },
    { total: 51, items: [{ id: '1', app: 'SP', channel: 'LINE', at: null }] },
  ],
  [
    'GET /back-office/kk-bo-api/api/NewCampaign/NewCampaignWithPage?page=2&take=50',
    advertCalls.campaigns,
    paging,
    { count: 51, data: [{ id: 1, CampaignName: 'C' }] },
    { total: 51, items: [{ id: '1', name: 'C', budget: null }] },
  ],
  [
    'GET /main/notification/api/v1/NotificationLog/BackOfficeNotiLogUpdateDetail?Topic=UpdateDetail',
    noticeCalls.GC,
    undefined,
    envelope([{ NotificationLogId: 1, Title: 'T' }]),
    [{ id: '1', title: 'T' }],
  ],
  [
    'GET /main/notification-supplier/api/v1/NotificationLog/BackOfficeNotiLogUpdateDetail?Topic=UpdateDetail',
    noticeCalls.SP,
    undefined,
    envelope(null),
    [],
  ],
  [
    'GET /main/notification-supplier/api/v1/UpdateTemplate/UpdateTemplate?templateCode=A%20B',
    noticeCalls.template,
    'A B',
    envelope({ TemplateCode: 'A B', Detail: 'D' }),
    { code: 'A B', title: null, body: 'D' },
  ],
])('%s', async (line, call, input, reply, result) => {
  const seen = await host.exchange(call, input, reply);
  expect(seen).toMatchObject({ line, result });
  expect(seen.headers['x-api-key']).toBe(line.includes('/kkcenter/') ? 'the-key' : undefined);
});

test.each([
  [
    'POST /main/promotion/platform-coupon-backoffice',
    couponCalls.create,
    { name: 'A', type: 'PRODUCT', discount: '50.50', minSpend: '0.00', limit: 9, limitPerShop: 1, ...days },
    {
      CouponName: 'A',
      CouponType: 'PRODUCT',
      DiscountAmount: 50.5,
      MinSpend: 0,
      CouponLimit: 9,
      CouponLimitUser: 1,
      Start,
      End,
    },
  ],
  ['POST /main/promotion/platform-coupon-backoffice/assign-all', couponCalls.assignAll, '4', { CouponId: 4 }],
  [
    'POST /main/promotion/platform-coupon-backoffice/assign-shop',
    couponCalls.assignShops,
    { id: '4', shopIds: ['1', 'a-2'] },
    { CouponId: 4, GroceryIds: [1, 'a-2'] },
  ],
  ['DELETE /main/promotion/api/Promotions/3', promotionCalls.delete, '3', ''],
  [
    'POST /main/kkcenter/package/api/v1/KKPackage/Package',
    packageCalls.create,
    { name: 'A', type: 'FEATURE', description: null, price: '9.50', days: 30, imageUrl: null },
    {
      PackageName: 'A',
      PackageType: 'FEATURE',
      Description: null,
      Price: 9.5,
      DurationDays: 30,
      ImageUrl: null,
    },
  ],
  [
    'POST /main/kkcenter/package/api/v1/KKPackage/Upload',
    packageCalls.upload,
    { bytes: Buffer.from('pixels'), name: 'a.png', type: 'image/png' },
    expect.stringContaining('name="image"; filename="a.png"'),
  ],
  [
    'PUT /back-office/kk-bo-api/api/Advertise/AddLog',
    advertCalls.addVisit,
    { app: 'SP', channel: 'LINE' },
    { TypeApp: 'SP', TypeAdv: 'LINE' },
  ],
  [
    'POST /back-office/kk-bo-api/api/NewCampaign',
    advertCalls.createCampaign,
    { name: 'C', app: 'SP', channel: 'LINE', budget: '100.00', ...days },
    { CampaignName: 'C', TypeApp: 'SP', TypeAdv: 'LINE', Budget: 100, StartDate: Start, EndDate: End },
  ],
])('%s', async (line, call, input, body) => {
  const seen = await host.exchange(call, input, { Id: 1, id: 1, Data: { PackageId: 1 } });
  expect([seen.line, seen.body]).toEqual([line, body]);
});

test.each([
  '2027-04-15',
  '2027-04-15T00:00:00',
  '2027-04-15T23:59:59.9999999',
  '2027-04-14T17:00:00.000Z',
  Start,
])('%s is 15 April in Bangkok', async (given) => {
  const { result } = await host.exchange(couponCalls.list, {}, [{ Id: 1, CouponName: 'A', Start: given }]);
  expect(result[0].start).toBe('2027-04-15');
});

test('no store link is set by default, and only https ones can be', () => {
  expect(JSON.stringify(upstreamSettings.parse({}).advertApps)).not.toContain('http');
  const accepts = (website) =>
    upstreamSettings.safeParse({ advertApps: { GC: { name: { en: 'A', th: 'ก' }, website } } }).success;
  expect(['https://shop.example/', 'http://shop.example/', 'javascript:alert(1)', '/x'].map(accepts)).toEqual(
    [true, false, false, false],
  );
});
