import * as z from 'zod';
import { previewed } from './batches';
import { audited } from './core/audit-action';
import { type Bilingual, both, language } from './core/bilingual';
import type { Feature } from './core/feature';
import { upstreamId } from './core/fields';
import { exportFormat } from './core/list';
import { sections } from './core/menu';
import { get, post } from './core/operation';
import { type RowError, SHEET_LIMITS } from './sheets';

export * from './sheets';

export interface ImportColumn {
  label: Bilingual;
  /** Other headers that people give it. */
  also: string[];
  kind?: 'number' | 'code';
}

function heading(en: string, th: string, also = '', kind?: ImportColumn['kind']): ImportColumn {
  return { label: both(en, th), also: also ? also.split(', ') : [], kind };
}

const productKeys = {
  productId: heading('Product id', 'รหัสสินค้า', 'id, รหัส', 'code'),
  barcode: heading('Barcode', 'บาร์โค้ด', 'ean, gtin, upc, บาร์โคด, บาร์โค๊ด, รหัสบาร์โค้ด', 'code'),
  name: heading('Name', 'ชื่อสินค้า', 'product, product name, ชื่อ, สินค้า'),
};

export const importColumns = {
  stock: {
    ...productKeys,
    quantity: heading('Quantity', 'จำนวน', 'qty, stock, จำนวนสินค้า, จำนวนคงเหลือ, คงเหลือ, สต็อก', 'number'),
    unitPrice: heading(
      'Unit price',
      'ราคาต่อหน่วย',
      'price, price per unit, ราคา, ราคาขาย, ราคา/หน่วย',
      'number',
    ),
    status: heading('Status', 'สถานะ', 'product status'),
  },
  products: {
    ...productKeys,
    category: heading('Category', 'หมวดหมู่'),
    subCategory: heading('Sub-category', 'หมวดหมู่ย่อย'),
    brand: heading('Brand', 'แบรนด์', 'ยี่ห้อ'),
    unit: heading('Unit', 'หน่วย', 'หน่วยนับ'),
    measure: heading('Measure', 'ปริมาณ', 'measurement, size, ขนาด', 'number'),
    width: heading('Width', 'ความกว้าง', 'กว้าง', 'number'),
    length: heading('Length', 'ความยาว', 'ยาว', 'number'),
    height: heading('Height', 'ความสูง', 'สูง', 'number'),
    summary: heading('Summary', 'คำอธิบายย่อ'),
    description: heading('Description', 'รายละเอียด'),
  },
  staff: {
    username: heading('Username', 'ชื่อผู้ใช้', 'user, login'),
    name: heading('Name', 'ชื่อ', 'full name, ชื่อ-นามสกุล'),
    email: heading('E-mail', 'อีเมล', 'e-mail address, อีเมล์'),
    roles: heading('Roles', 'บทบาท', 'role'),
    position: heading('Position', 'ตำแหน่ง'),
  },
};
export type ImportKind = keyof typeof importColumns;

export function labelsOf(kind: ImportKind): Record<string, Bilingual> {
  return Object.fromEntries(
    Object.entries<ImportColumn>(importColumns[kind]).map(([field, { label }]) => [field, label]),
  );
}

/** A row of a stock file, with its values as they were read. */
export interface StockRow {
  line: number;
  barcode: string | null;
  name: string | null;
  quantity: number | null;
  unitPrice: string | null;
  errors: RowError[];
}

export const MOST_INVITATIONS = 500;

const optional = z.string().nullable();
const invitee = z.object({
  line: z.number(),
  username: optional,
  name: optional,
  roles: optional,
  errors: z.custom<RowError[]>(),
  /** They have an account already, which is left as it is. */
  exists: z.boolean(),
  /** Only in the reply that invites them. It is stored nowhere. */
  link: optional,
  mailed: z.boolean(),
});
export type Invitee = z.infer<typeof invitee>;

const upload = {
  uploadLimit: SHEET_LIMITS.megabytes * 2 ** 20,
  audit: audited('batch.preview', 'preview', 'ดูตัวอย่าง'),
};
const invitees = z.object({ rows: z.array(invitee) });

export const imports = {
  template: get('/imports/:kind/template', {
    permission: 'signed-in',
    input: z.object({
      kind: z.enum(['stock', 'products', 'staff']),
      format: exportFormat.default('xlsx'),
      language: language.default('en'),
    }),
    download: true,
  }),
  previewStock: post('/imports/stock/preview', {
    ...upload,
    permission: 'stock.write',
    /** With `rows=none`, they are left for the batch's own paged list. */
    input: z.object({ supplierId: upstreamId, rows: z.enum(['all', 'none']).default('all') }),
    // Not parsed row by row, which for 100,000 would hold up other requests.
    reply: previewed.extend({ rows: z.custom<StockRow[]>() }),
  }),
  previewProducts: post('/imports/products/preview', {
    ...upload,
    permission: 'catalogue.write',
    reply: previewed,
  }),
  previewStaff: post('/imports/staff/preview', { ...upload, permission: 'staff.manage', reply: invitees }),
  inviteStaff: post('/imports/staff', {
    ...upload,
    permission: 'staff.manage',
    recentCode: true,
    audit: audited('staff.import', 'invite staff from a file', 'เชิญพนักงานจากไฟล์'),
    reply: invitees,
  }),
};

export const importFeature: Feature = {
  operations: imports,
  menu: [
    {
      id: 'stock-import',
      parent: sections.wholesale,
      order: 16,
      icon: 'folder',
      title: both('Import stock', 'นำเข้าสต็อก'),
      link: '/wholesale/import',
      permission: 'stock.write',
    },
    {
      id: 'product-import',
      parent: sections.catalogue,
      order: 90,
      icon: 'folder',
      title: both('Import products', 'นำเข้าสินค้า'),
      link: '/product/import',
      permission: 'catalogue.write',
    },
  ],
};
