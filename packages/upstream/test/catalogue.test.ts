import {
  categoryCalls,
  geographyCalls,
  masterDataCalls,
  productAttributeCalls,
  productCalls,
  productImageCalls,
  restrictedContentCalls,
  subCategoryCalls,
  unitCalls,
} from '../src';
import { envelope, useHost } from './host';

// Requests and replies are written out from upstream's API description, and not from our schemas.
const host = useHost();

/** The call, its input, the request line, and then any of: the body sent, the `Data` answered, and what is read from it. */
function expectCalls(prefix, cases) {
  test.each(cases.map(([call, input, line, rest = {}]) => [line, call, input, rest]))(
    '%s',
    async (line, call, input, { sends = '', data = null, reads }) => {
      const seen = await host.exchange(call, input, envelope(data));
      expect([seen.line, seen.body]).toEqual([line.replace(' ', ` /main${prefix}`), sends]);
      expect(seen.result).toEqual(reads ?? null);
    },
  );
}

const img = 'https://img.example/a.png';

describe('categories', () => {
  const category = { id: '3', name: 'นม', code: null, active: false, bannerUrl: img, iconUrl: null };
  const wire = { Tiltle: 'นม', CategoryCode: null, IsActive: false, ImageBanner: img, ImageIcon: null };
  const sub = { id: '8', name: 'นมจืด', code: null, active: false, imageUrl: img, categoryId: '3' };
  const subWire = {
    Tiltle: 'นมจืด',
    SubCategoryCode: null,
    IsActive: false,
    ImgUrl: img,
    ProductCategoryId: 3,
  };
  const subRow = {
    ProductSubCategoryId: 8,
    ProductSubCategoryName: 'นมจืด',
    SubCategoryCode: '',
    ProductCategoryName: 'นม',
    ImgUrl: img,
    IsActive: false,
    ProductCategoryId: 3,
  };
  expectCalls('/product/api/v1/', [
    [
      categoryCalls.list,
      undefined,
      'GET ProductCategory/ProductCategoryAll',
      { data: [{ ...wire, ProductCategoryId: 3 }], reads: [category] },
    ],
    [
      categoryCalls.title,
      '3',
      'GET ProductCategory/ProductCategory?productCategoryId=3',
      { data: { Tiltle: 'นม' }, reads: 'นม' },
    ],
    [
      categoryCalls.create,
      { ...category, code: '' },
      'POST ProductCategory/ProductCategory',
      { sends: { ...wire, IsActive: true }, data: { ProductCategoryId: 3 }, reads: '3' },
    ],
    [
      categoryCalls.update,
      category,
      'PUT ProductCategory/ProductCategory',
      { sends: { ...wire, ProductCategoryId: 3 } },
    ],
    [categoryCalls.toggle, '3', 'PATCH ProductCategory/ProductCategory?productCategoryId=3'],
    [
      subCategoryCalls.list,
      {},
      'GET ProductSubCategory/ProductSubCategoryAll',
      { data: [subRow], reads: [{ ...sub, category: 'นม' }] },
    ],
    [
      subCategoryCalls.list,
      { categoryId: '3' },
      'GET ProductSubCategory/ProductSubCategoryAll?productCategoryId=3',
      { reads: [] },
    ],
    [
      subCategoryCalls.idsIn,
      '3',
      'GET ProductSubCategory/NewProductSubCategorys?productCategoryId=3',
      { data: [{ ProductSubCategoryId: 8 }], reads: ['8'] },
    ],
    [
      subCategoryCalls.title,
      '8',
      'GET ProductCategory/ProductSubCategory?productSubCategoryId=8',
      { data: [{ Tiltle: 'นมจืด' }], reads: 'นมจืด' },
    ],
    [
      subCategoryCalls.create,
      { ...sub, code: '' },
      'POST ProductSubCategory/NewProductSubCategory',
      { sends: { ...subWire, IsActive: true }, data: { ProductSubCategoryId: 8 }, reads: '8' },
    ],
    [
      subCategoryCalls.update,
      sub,
      'PUT ProductSubCategory/NewProductSubCategory',
      { sends: { ...subWire, ProductSubCategoryId: 8 } },
    ],
    [subCategoryCalls.toggle, '8', 'PATCH ProductSubCategory/NewProductSubCategory?productSubCategoryId=8'],
    [
      unitCalls.list,
      undefined,
      'GET UnitMeasurement/Units',
      { data: [{ UnitId: 2, UnitTitle: 'ขวด' }], reads: [{ id: '2', name: 'ขวด' }] },
    ],
    [
      unitCalls.create,
      { name: 'ขวด' },
      'POST UnitMeasurement/Unit',
      { sends: { UnitTitle: 'ขวด' }, data: { UnitId: 2 }, reads: '2' },
    ],
    [
      unitCalls.update,
      { id: '2', name: 'ขวด' },
      'PUT UnitMeasurement/Unit',
      { sends: { UnitId: 2, UnitTitle: 'ขวด' } },
    ],
    [unitCalls.delete, '2', 'DELETE UnitMeasurement/Unit?unitId=2'],
  ]);
});

const sizes = { unitId: '2', measure: 1.5, width: 4, length: null, height: 9 };
const wireSizes = { UnitId: 2, MeasurementValue: 1.5, SizeWidth: 4, SizeLong: null, SizeHeight: 9 };
const values = {
  id: '7',
  name: 'Tea',
  categoryId: '3',
  subCategoryId: '8',
  brandId: '5',
  barcode: '0012',
  summary: null,
  description: 'Hot',
  imageUrl: img,
  ...sizes,
};
const wireProduct = {
  ProductCategoryId: 3,
  ProductSubCategoryId: 8,
  ProductName: 'Tea',
  ProductDescription: 'Hot',
  ProductSummary: '',
  Barcode: '0012',
  BrandId: 5,
};
const listItem = {
  ...wireProduct,
  ...wireSizes,
  ProductId: 7,
  ProductDetailId: 70,
  ProductCategoryName: 'C',
  ProductSubCategoryName: 'S',
  BrandName: 'B',
  Images: [{ ProductImageId: 1, ImgUrl: img }],
};

describe('products', () => {
  const product = { ...values, category: 'C', subCategory: 'S', brand: 'B' };
  const query = { page: 2, pageSize: 50, q: 'Tea', categoryId: '3', subCategoryId: '8' };
  const detail = {
    ProductDetails: { ProductId: 7, ProductName: 'Tea', BarCode: '0012', BrandId: 5 },
    ProductAttributes: [],
  };
  const stocked = { ...wireSizes, IsUseStockOption: true };
  expectCalls('/product/api/v1/', [
    [
      productCalls.list,
      query,
      'GET Product/GetAllProducts?page=2&pageSize=50&ProductName=Tea&ProductCategoryId=3&ProductSubCategoryId=8',
      {
        data: { Page: 2, PageSize: 50, Total: 51, Data: [listItem] },
        reads: { items: [product], total: 51 },
      },
    ],
    [
      productCalls.get,
      '7',
      'GET Product/Product?productId=7',
      { data: listItem, reads: { ...product, detailId: '70' } },
    ],
    [
      productCalls.details,
      query,
      'GET Product/GetSystemProductDetail?Page=2&PageSize=50&Producttitle=Tea&CategoryId=3&SubCategoryId=8',
      {
        data: { Total: 1, Data: [detail] },
        reads: {
          items: [{ id: '7', name: 'Tea', barcode: '0012', brandId: '5', hasAttribute: false }],
          total: 1,
        },
      },
    ],
    [
      productCalls.create,
      values,
      'POST Product/SystemProduct',
      {
        sends: { ...wireProduct, ProductOwner: 'KK' },
        data: { ProductId: 7, ProductDetailId: 70 },
        reads: { id: '7', detailId: '70' },
      },
    ],
    [productCalls.update, values, 'PUT Product/SystemProduct', { sends: { ...wireProduct, ProductId: 7 } }],
    [productCalls.delete, '7', 'DELETE Product/SystemProduct?productId=7'],
    [
      productAttributeCalls.list,
      '70',
      'GET ProductAttribute/productattribute?productDetailId=70',
      {
        data: [{ ProductAttributeId: 4, ...wireSizes, MeasurementValue: null }],
        reads: [{ id: '4', ...sizes, measure: 0 }],
      },
    ],
    [
      productAttributeCalls.create,
      { ...sizes, detailId: '70' },
      'POST ProductAttribute/systemproductattribute',
      { sends: { ProductDetailId: 70, ...stocked } },
    ],
    [
      productAttributeCalls.update,
      { ...sizes, id: '4' },
      'PUT ProductAttribute/systemproductattribute',
      { sends: { ProductAttributeId: 4, ...stocked } },
    ],
    [productAttributeCalls.delete, '70', 'DELETE ProductAttribute/systemproductattribute?productDetailId=70'],
    [
      productImageCalls.list,
      '70',
      'GET ProductImage/productimages?productDetailId=70',
      { data: listItem.Images, reads: [{ id: '1', url: img }] },
    ],
    [
      productImageCalls.get,
      '1',
      'GET ProductImage/productimage?productImageId=1',
      { data: listItem.Images[0], reads: { id: '1', url: img } },
    ],
    [
      productImageCalls.create,
      { detailId: '70', url: img },
      'POST ProductImage/systemproductimage',
      { sends: { ProductDetailId: 70, ImgUrl: img, IsCover: true } },
    ],
    [
      productImageCalls.update,
      { id: '1', url: img },
      'PUT ProductImage/systemproductimage',
      { sends: { ProductImageId: 1, ImgUrl: img, IsCover: true } },
    ],
    [productImageCalls.delete, '70', 'DELETE ProductImage/systemproductimage?productDetailId=70'],
  ]);
});

describe('master data', () => {
  const { region, province, district, subDistrict } = geographyCalls;
  const named = { id: '9', name: 'ก' };
  const area = { ...named, parentId: '4' };
  const levels: any[] = [
    [region, 'Regions', 'countryCode=TH', 'regionId', named, { RegionId: 9 }, { RegionName: 'ก' }],
    [
      province,
      'Provinces',
      'regionId=4',
      'provinceId',
      area,
      { ProvinceId: 9 },
      { ProvinceName: 'ก', RegionId: 4 },
    ],
    [
      district,
      'Districts',
      'provinceId=4',
      'districtId',
      area,
      { DistrictId: 9 },
      { DistrictName: 'ก', ProvinceId: 4 },
    ],
    [
      subDistrict,
      'SubDistricts',
      'districtId=4',
      'subDistrictId',
      { ...area, postcode: '10110' },
      { SubDistrictId: 9 },
      { SubDistrictName: 'ก', DistrictId: 4, ZipCode: '10110' },
    ],
  ];
  const addressTypes = { data: [{ AddressTypeCode: 9, AddressTypeName: 'ก' }], reads: [named] };
  expectCalls('/supplier/api/v1/MasterData/', [
    ...levels.flatMap(([calls, path, within, key, input, id, fields]) => [
      [
        calls.list,
        input.parentId,
        `GET ${path}?${within}&languageCode=TH`,
        { data: [{ ...id, ...fields }], reads: [{ ...input, parentId: undefined }] },
      ],
      [calls.create, input, `POST ${path}`, { sends: fields, data: id, reads: '9' }],
      [calls.update, input, `PUT ${path}`, { sends: { ...id, ...fields } }],
      [calls.delete, '9', `DELETE ${path}?${key}=9`],
    ]),
    [masterDataCalls.supplierAddressTypes, undefined, 'GET AddressType?languageCode=TH', addressTypes],
  ]);
  expectCalls('/grocery/api/v1/MasterData/', [
    [masterDataCalls.groceryAddressTypes, undefined, 'GET AddressType?languageCode=TH', addressTypes],
    [
      masterDataCalls.groceryBusinessTypes,
      undefined,
      'GET BusinessType?languageCode=TH',
      { data: [{ BusinessTypeCode: '9', BusinessType: 'ก' }], reads: [named] },
    ],
  ]);
  expectCalls('/master-data/api/v1/RestrictContent/', [
    [
      restrictedContentCalls.list,
      undefined,
      'GET RestrictContents',
      { data: { Data: [{ Id: 9, Name: 'ก' }] }, reads: [named] },
    ],
    [
      restrictedContentCalls.create,
      named,
      'POST RestrictContent',
      { sends: { Name: 'ก' }, data: { Id: 9 }, reads: '9' },
    ],
    [restrictedContentCalls.update, named, 'PUT RestrictContent', { sends: { Id: 9, Name: 'ก' } }],
    [restrictedContentCalls.delete, '9', 'DELETE RestrictContent?id=9'],
  ]);
});

const NOT_A_PAGE = 'Invalid data format: response.data.Data.Data is not an array or is empty';
test.each([
  [NOT_A_PAGE, productCalls.list, { Total: 0 }],
  [NOT_A_PAGE, productCalls.details, null],
  ['Tiltle property not found', categoryCalls.title, { Title: 'x' }],
  ['Tiltle property not found', subCategoryCalls.title, []],
  ['Data.Barcode', productCalls.get, { ...listItem, Barcode: undefined }],
])('a reply that does not fit says "%s"', async (detail, call, data) => {
  await expect(host.exchange(call, '1', envelope(data))).rejects.toMatchObject({
    failure: { code: 'upstream-malformed', detail: expect.stringContaining(detail) },
  });
});
