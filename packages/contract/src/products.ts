import { arabicDigits } from '@talad/thai';
import * as z from 'zod';
import { audited } from './core/audit-action';
import { type Bilingual, bilingual, both, language } from './core/bilingual';
import { editOf } from './core/edit';
import type { Failure } from './core/errors';
import type { Feature } from './core/feature';
import {
  byId,
  byUpstreamId,
  imageUrl,
  instant,
  longText,
  requiredText,
  text,
  upstreamId,
} from './core/fields';
import { column, list } from './core/list';
import { sections } from './core/menu';
import { get, patch, post, remove } from './core/operation';
import { menuEntryOf } from './core/resource';

const optional = z.string().nullable();
const optionalNumber = z.number().nullable();

/** What can be edited, as upstream may hold it. */
const productValues = z.object({
  name: z.string(),
  categoryId: optional,
  subCategoryId: optional,
  brandId: optional,
  barcode: optional,
  summary: optional,
  description: optional,
  unitId: optional,
  measure: z.number(),
  width: optionalNumber,
  length: optionalNumber,
  height: optionalNumber,
  imageUrl: optional,
});
export type ProductValues = z.infer<typeof productValues>;

const savedProduct = productValues.extend({ id: z.string() });
export type SavedProduct = z.infer<typeof savedProduct>;

const product = savedProduct.extend({ category: optional, subCategory: optional, brand: optional });
export type Product = z.infer<typeof product>;

/** Printed barcodes have spaces between their groups, and a scanner on a Thai layout can give Thai digits. */
export function readBarcode(typed: string): string {
  return arabicDigits(typed).replace(/\s/g, '');
}

/** For an EAN-8, UPC-A, EAN-13 or GTIN-14, the digit that it should end in. */
export function barcodeCheckDigit(barcode: string): string | undefined {
  if (!/^(\d{8}|\d{12,14})$/.test(barcode)) return undefined;
  const digits = barcode.padStart(14, '0').slice(0, 13).split('');
  const sum = digits.reduce((total, digit, index) => total + Number(digit) * (index % 2 ? 1 : 3), 0);
  return String((10 - (sum % 10)) % 10);
}

const barcode = text(48).overwrite(readBarcode);
const size = z.number().min(0).max(1_000_000);

function blankable(field: z.ZodString): z.ZodDefault<z.ZodNullable<z.ZodString>> {
  return field
    .nullable()
    .overwrite((typed) => typed || null)
    .default(null);
}

export const productFields = z.strictObject({
  name: requiredText(300),
  categoryId: upstreamId,
  subCategoryId: upstreamId,
  brandId: upstreamId.nullable().default(null),
  barcode: blankable(barcode.regex(/^[A-Za-z\d-]*$/, 'not-a-barcode')),
  summary: blankable(text(500)),
  description: blankable(longText(5000)),
  unitId: upstreamId,
  measure: size.default(0),
  width: size.nullable().default(null),
  length: size.nullable().default(null),
  height: size.nullable().default(null),
  imageUrl: imageUrl.nullable().default(null),
});
export type ProductFields = z.infer<typeof productFields>;

const filters = {
  categoryId: upstreamId.optional(),
  subCategoryId: upstreamId.optional(),
  /** Upstream has no such filter, so this one reads the index. */
  barcode: barcode.optional(),
};

/** Upstream keeps a product in three parts, so every write is a chain of up to three calls. */
const chainKind = z.enum(['create', 'update', 'delete']);
export type ChainKind = z.infer<typeof chainKind>;
export const chainSteps = ['product', 'attribute', 'image'] as const;
export type ChainStep = (typeof chainSteps)[number];

export const chainFailures: Record<ChainKind, Record<ChainStep, Bilingual>> = {
  create: {
    product: both('Failed to add product', 'เพิ่มสินค้าไม่สำเร็จ'),
    attribute: both('Failed to add product attribute', 'เพิ่มคุณลักษณะสินค้าไม่สำเร็จ'),
    image: both('Failed to add product image', 'เพิ่มรูปสินค้าไม่สำเร็จ'),
  },
  update: {
    product: both('Failed to put product', 'แก้ไขสินค้าไม่สำเร็จ'),
    attribute: both('Failed to put product attribute', 'แก้ไขคุณลักษณะสินค้าไม่สำเร็จ'),
    image: both('Failed to edit product image', 'แก้ไขรูปสินค้าไม่สำเร็จ'),
  },
  delete: {
    product: both('Fail delete product & product detail', 'ลบสินค้าและรายละเอียดสินค้าไม่สำเร็จ'),
    attribute: both('Fail delete attribute', 'ลบคุณลักษณะสินค้าไม่สำเร็จ'),
    image: both('Fail delete image', 'ลบรูปสินค้าไม่สำเร็จ'),
  },
};

/** The message of the step that a failure came from, if it came from one. */
export function chainFailureOf({ values }: Failure): Bilingual | undefined {
  return values?.step ? chainFailures[values.kind as ChainKind][values.step as ChainStep] : undefined;
}

const chain = z.object({
  id: z.string(),
  kind: chainKind,
  name: z.string(),
  /** The step that it reached. */
  message: bilingual,
  /** Null if nothing stopped it but a restart. */
  cause: z.custom<Failure>().nullable(),
  /** It may still be going on, so it cannot be resumed or discarded yet. */
  running: z.boolean(),
  startedBy: z.string(),
  startedAt: instant,
});
export type ProductChain = z.infer<typeof chain>;

const indexStatus = z.object({
  /** When the last whole pass began. Null until one has ended. */
  asOf: instant.nullable(),
  running: z.boolean(),
  /** Rows that the latest pass has read, and how many there are. */
  done: z.number(),
  total: z.number().nullable(),
  /** Why the latest pass that ended did not finish. */
  failure: z.custom<Failure>().nullable(),
});
export type IndexStatus = z.infer<typeof indexStatus>;

export const MOST_PRODUCTS_IN_PDF = 10_000;

export const products = {
  list: list('/products', {
    record: 'product',
    title: both('Products', 'สินค้า'),
    permission: 'catalogue.read',
    row: product,
    filters,
    columns: {
      imageUrl: column('Image', 'รูป', { kind: 'image' }),
      name: column('Name', 'ชื่อ'),
      barcode: column('Barcode', 'บาร์โค้ด'),
      category: column('Category', 'หมวดหมู่'),
      subCategory: column('Sub-category', 'หมวดหมู่ย่อย'),
      brand: column('Brand', 'แบรนด์', { hidden: true }),
      summary: column('Summary', 'คำอธิบายย่อ', { hidden: true }),
      description: column('Description', 'รายละเอียด', { hidden: true }),
      id: column('Id', 'รหัส', { hidden: true }),
    },
  }),
  get: get('/products/:id', { permission: 'catalogue.read', input: byUpstreamId, reply: product }),
  create: post('/products', {
    permission: 'catalogue.write',
    audit: audited('product.create', 'add the product', 'เพิ่มสินค้า'),
    input: productFields,
    reply: savedProduct,
  }),
  update: patch('/products/:id', {
    permission: 'catalogue.write',
    audit: audited('product.update', 'edit the product', 'แก้ไขสินค้า'),
    input: editOf(upstreamId, productFields),
    reply: savedProduct,
  }),
  delete: remove('/products/:id', {
    permission: 'catalogue.write',
    audit: audited('product.delete', 'delete the product', 'ลบสินค้า'),
    input: byUpstreamId,
  }),
  /** Chains that stopped part of the way, whoever began them. */
  incomplete: get('/product-chains', {
    permission: 'catalogue.read',
    reply: z.object({ items: z.array(chain) }),
  }),
  resume: post('/product-chains/:id/resume', {
    permission: 'catalogue.write',
    audit: audited('product.resume', 'resume the change to the product', 'ทำรายการที่ค้างต่อของสินค้า'),
    input: byId,
  }),
  discard: post('/product-chains/:id/discard', {
    permission: 'catalogue.write',
    audit: audited('product.discard', 'discard the change to the product', 'ละทิ้งรายการที่ค้างของสินค้า'),
    input: byId,
  }),
  indexStatus: get('/product-index', { permission: 'catalogue.read', reply: indexStatus }),
  pdf: post('/products/pdf', {
    permission: 'catalogue.read',
    audit: audited('product.pdf', 'export a PDF catalogue', 'ส่งออกแคตตาล็อก PDF'),
    input: z.strictObject({
      language: language.default('en'),
      filters: z.strictObject({ q: text(200).optional(), ...filters }).prefault({}),
    }),
    reply: z.object({ id: z.string() }),
  }),
};

export const productFeature: Feature = {
  operations: products,
  menu: [
    menuEntryOf(products.list, { parent: sections.catalogue, order: 10, icon: 'package', link: '/product' }),
  ],
};
