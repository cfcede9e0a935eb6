import { alcoholCalls, groceryCalls, salesCalls, stockCalls, supplierCalls, surveyCalls } from '../src';
import { envelope, useHost } from './host';

// Requests and replies are written out from upstream's API description, never from the schemas.
const host = useHost();
const page = (...Data) => envelope({ Page: 1, PageSize: 50, Total: Data.length, Data });
const paging = { q: 'a', page: 2, pageSize: 50 };
const supplierBase = '/main/supplier/api/v1/BackOfficeSupplier';
const groceryBase = '/main/grocery/api/v1/BackOfficeGrocery';
const inventory = '/main/supplier-inventorys/api/v1';

const grocery = {
  GroceryId: 4,
  GroceryName: 'ร้านก',
  ContactphoneNo: '0812345678',
  GroceryProfileImage: null,
  ZipCode: 50200,
};
const users = [
  envelope([{ UserId: 9, Name: 'มานี', Phoneno: '0812345678' }]),
  [{ id: '9', name: 'มานี', phone: '0812345678', email: null }],
];
const request = { BusinessTypeCode: 2, ApprovedStatus: 0, Remark: null };
const asked = { ...paging, businessTypeCode: '2', status: 0 };
const seen = {
  items: [
    { id: '4', name: 'ร้านก', businessTypeCode: '2', status: '0', requestedAt: null, documentUrl: null },
  ],
};
const stockRow = {
  SupplierProductDetailId: 11,
  SupplierStockItemId: 12,
  ProductName: 'ข้าว',
  ProductStatus: 'ACTIVE',
  Quantity: 3,
  UnitPrice: 25.5,
};
const survey = {
  name: 'ร้านก',
  storeType: 'GC',
  contactName: 'มานี',
  phone: '0812345678',
  address: '1/2',
  subDistrict: 'ต',
  district: 'อ',
  region: 'ภ',
  province: 'จ',
  postcode: '50200',
  interested: true,
  downloaded: false,
  learned: true,
  reason: null,
  operator: 'ปิติ',
  imageUrl: null,
};
const surveyBody = {
  storename: 'ร้านก',
  storetype: 'GC',
  contactname: 'มานี',
  contactphoneNo: '0812345678',
  address: '1/2',
  subdistrict: 'ต',
  district: 'อ',
  region: 'ภ',
  province: 'จ',
  zipcode: '50200',
  isinterested: true,
  isDownloaded: false,
  isLearned: true,
  reason: null,
  operator: 'ปิติ',
  ImageUrl: null,
};

test.each([
  [
    `${groceryBase}/BackOfficeGrocerys?GroceryName=a&page=2&pageSize=50`,
    groceryCalls.list,
    paging,
    page(grocery),
    { total: 1, items: [{ id: '4', name: 'ร้านก', phone: '0812345678', postcode: '50200' }] },
  ],
  [
    `${groceryBase}/BackOfficeGrocerys?Encrypt=false&GroceryId=4`,
    groceryCalls.detail,
    '4',
    page({ ...grocery, Email: 'a@example.com' }),
    { items: [{ email: 'a@example.com', phone: '0812345678' }] },
  ],
  [
    '/main/grocery-user/api/v1/BackOfficeGroceryUser/BackOfficeGroceryUser?groceryId=4',
    groceryCalls.users,
    '4',
    ...users,
  ],
  [
    '/main/supplier-user/api/v1/BackOfficeSupplierUser/BackOfficeSupplierUser?supplierId=4',
    supplierCalls.users,
    '4',
    ...users,
  ],
  [
    `${supplierBase}/AllSuppliers`,
    supplierCalls.all,
    undefined,
    envelope([{ SupplierId: 4, SupplierName: 'ร้านก' }]),
    [{ id: '4', name: 'ร้านก' }],
  ],
  [
    `${supplierBase}/SuppliersByAddress`,
    salesCalls.stores,
    undefined,
    envelope([{ SaleUserName: 'ปิติ', ProvinceName: 'น่าน' }]),
    [{ salesUser: 'ปิติ', province: 'น่าน' }],
  ],
  [
    `${supplierBase}/BackOfficeSupplierSellAlcohol?SupplierName=a&BusinessTypeCode=2&Status=0&page=2&pageSize=50`,
    alcoholCalls.supplierList,
    asked,
    page({ ...request, SupplierId: 4, SupplierName: 'ร้านก' }),
    seen,
  ],
  [
    `${groceryBase}/BackOfficeGrocerySellAlcohol?GroceryName=a&BusinessTypeCode=2&Status=0&page=2&pageSize=50`,
    alcoholCalls.groceryList,
    asked,
    page({ ...request, ...grocery }),
    seen,
  ],
  [
    `${inventory}/SystemProduct/systemproducts?SupplierId=4&page=2&itemsPerPage=50&ProductName=a&ProductCategoryId=5&ProductSubCategoryId=6`,
    stockCalls.list,
    { ...paging, supplierId: '4', categoryId: '5', subCategoryId: '6' },
    page(stockRow),
    { items: [{ id: '11', stockItemId: '12', productId: null, quantity: 3, unitPrice: '25.50' }] },
  ],
  [
    `${inventory}/BackOfficeInventory/backofficecheckproduct?productId=8&supplierId=4`,
    stockCalls.check,
    { productId: '8', supplierId: '4' },
    envelope(false),
    false,
  ],
  [
    '/back-office/api/Storesurvey/WithPage?storename=a&page=2&take=50',
    surveyCalls.list,
    paging,
    { data: [{ id: 3, ...surveyBody }], meta: { itemCount: 51 } },
    { total: 51, items: [{ id: '3', ...survey }] },
  ],
])('GET %s', async (address, call, input, reply, result) => {
  expect(await host.exchange(call, input, reply)).toMatchObject({ line: `GET ${address}`, result });
});

const decision = { id: '4', status: 'REJECTED', remark: 'หมดอายุ', userId: '7' };
const decided = { ApprovedStatus: 'REJECTED', Remark: 'หมดอายุ', UserId: 7 };

test.each([
  [
    `PUT ${supplierBase}/BackOfficeSupplierSellAlcohol`,
    alcoholCalls.supplierDecide,
    decision,
    { SupplierId: 4, ...decided },
  ],
  [
    `PUT ${groceryBase}/BackOfficeGrocerySellAlcohol`,
    alcoholCalls.groceryDecide,
    decision,
    { GroceryId: 4, ...decided },
  ],
  [
    'POST /main/grocery-user/api/v1/BackOfficeGroceryUser/ResetPassword',
    groceryCalls.resetPassword,
    { businessId: '4', id: '9' },
    { GroceryId: 4, UserId: 9 },
  ],
  [
    `PUT ${inventory}/SystemProduct/systemproduct`,
    stockCalls.update,
    {
      id: '11',
      stockItemId: '12',
      name: 'ข้าว',
      status: 'ACTIVE',
      quantity: 3,
      unitPrice: '25.50',
      userId: '7',
    },
    {
      SupplierProductDetailId: 11,
      SupplierStockItemId: 12,
      ProductStatus: 'ACTIVE',
      Quantity: 3,
      UnitPrice: 25.5,
      UserId: 7,
    },
  ],
  [
    `POST ${inventory}/BackOfficeInventory/backofficesystemproduct`,
    stockCalls.assign,
    { supplierId: '4', userId: '7', products: [{ productId: '8', quantity: 3, unitPrice: '25.50' }] },
    { SupplierId: 4, UserId: 7, Products: [{ ProductId: 8, Quantity: 3, UnitPrice: 25.5 }] },
  ],
  ['POST /back-office/api/Storesurvey', surveyCalls.create, survey, surveyBody],
  ['PUT /back-office/api/Storesurvey/3', surveyCalls.update, { id: '3', ...survey }, surveyBody],
  ['DELETE /back-office/api/Storesurvey/3', surveyCalls.delete, '3', ''],
])('%s', async (line, call, input, body) => {
  const sent = await host.exchange(call, input, { id: 3 });
  expect([sent.line, sent.body]).toEqual([line, body]);
});

test.each([
  [supplierBase, surveyCalls.wholesalePhoto],
  [groceryBase, surveyCalls.groceryPhoto],
])('POST %s/UploadStoreSurvey', async (base, call) => {
  const image = { bytes: Buffer.from('pixels'), name: 'a.jpeg', type: 'image/jpeg' };
  expect(await host.exchange(call, image, { imageUrl: 'https://images.example/a' })).toMatchObject({
    line: `POST ${base}/UploadStoreSurvey`,
    body: expect.stringContaining('name="file"; filename="a.jpeg"'),
    result: 'https://images.example/a',
  });
});
