import { supplierCalls } from '../src';
import { envelope, useHost } from './host';

// Requests and replies are written out by hand from upstream's API description.
const host = useHost();

const row = {
  SupplierId: 7,
  SupplierName: 'ร้านก',
  CitizenId: '1234567890121',
  TaxId: '0105556000017',
  ContactName: 'สมชาย',
  SupplierProfileImage: null,
  SupplierAddressId: 3,
  Address: '1/2',
  Address2: 'ถนนข',
  SubDistrictId: 1,
  SubDistrictName: 'ศรีภูมิ',
  DistrictId: 2,
  DistrictName: 'เมืองเชียงใหม่',
  ProvinceId: 3,
  ProvinceName: 'เชียงใหม่',
  RegionId: 4,
  RegionName: 'ภาคเหนือ',
  ZipCode: 50200,
};
const supplier = {
  id: '7',
  name: 'ร้านก',
  citizenId: '1234567890121',
  taxId: '0105556000017',
  contactName: 'สมชาย',
  imageUrl: null,
  address: '1/2 ถนนข',
  subDistrict: 'ศรีภูมิ',
  district: 'เมืองเชียงใหม่',
  province: 'เชียงใหม่',
  region: 'ภาคเหนือ',
  postcode: '50200',
};
const page = (...Data) => envelope({ Page: 1, PageSize: 50, Total: Data.length, Data });

test('list', async () => {
  const { line, result } = await host.exchange(
    supplierCalls.list,
    { q: 'a', page: 1, pageSize: 50 },
    page(row),
  );
  expect(line).toBe(
    'GET /main/supplier/api/v1/BackOfficeSupplier/BackOfficeSuppliers?SupplierName=a&page=1&pageSize=50',
  );
  expect(result).toEqual({ items: [supplier], total: 1 });
});

test('detail', async () => {
  const { line, result } = await host.exchange(
    supplierCalls.detail,
    '7',
    page({ ...row, BusinessTypeCode: '2', Email: 'a@example.com', Phoneno: '0812345678', Iv: 'x' }),
  );
  expect(line).toBe(
    'GET /main/supplier/api/v1/BackOfficeSupplier/BackOfficeSuppliers?Encrypt=false&SupplierId=7',
  );
  expect(result.items).toEqual([
    { ...supplier, businessTypeCode: '2', email: 'a@example.com', phone: '0812345678' },
  ]);
});

test('business types', async () => {
  expect(
    await host.exchange(
      supplierCalls.businessTypes,
      undefined,
      envelope([{ BusinessTypeId: 2, BusinessType: 'บริษัท' }]),
    ),
  ).toMatchObject({
    line: 'GET /main/supplier/api/v1/MasterData/BusinessType?languageCode=TH',
    result: [{ id: '2', name: 'บริษัท' }],
  });
});
