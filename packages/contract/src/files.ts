import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { byId, instant } from './core/fields';
import { column, list } from './core/list';
import { get } from './core/operation';
import { menuEntryOf } from './core/resource';

export const fileKinds = {
  export: both('Export', 'ไฟล์ส่งออก'),
  bank: both('Bank file', 'ไฟล์ธนาคาร'),
  archive: both('Archive', 'ไฟล์เก็บถาวร'),
};
const fileKind = z.enum(['export', 'bank', 'archive']);
export type FileKind = z.infer<typeof fileKind>;

const file = z.object({
  id: z.string(),
  name: z.string(),
  kind: fileKind,
  rows: z.number().nullable(),
  periodFrom: z.string().nullable(),
  periodTo: z.string().nullable(),
  total: z.string().nullable(),
  /** Whoever took it first comes first. */
  downloadedBy: z.array(z.string()),
  firstDownloadAt: instant.nullable(),
  /** For a bank file: the bank's answer has been recorded. */
  settled: z.boolean(),
  /** For a bank file: a restore may have made us forget a download. */
  restored: z.boolean(),
  size: z.number(),
  sha256: z.string(),
  createdAt: instant,
  expiresAt: instant.nullable(),
});
export type StoredFile = z.infer<typeof file>;

export const files = {
  /** The caller's own files, their roles' and bank files, as far as the caller may still see their data. */
  list: list('/files', {
    record: 'file',
    title: both('Files', 'ไฟล์'),
    permission: 'signed-in',
    row: file,
    filters: { kind: fileKind.optional(), state: z.enum(['new', 'downloaded']).optional() },
    columns: {
      name: column('Name', 'ชื่อไฟล์', { sortable: true }),
      kind: column('Kind', 'ประเภท', { values: fileKinds, hidden: true }),
      periodFrom: column('Period', 'ช่วงเวลา'),
      periodTo: column('Period’s end', 'สิ้นสุดช่วงเวลา', { hidden: true }),
      rows: column('Rows', 'จำนวนแถว', { kind: 'integer', sortable: true }),
      total: column('Total', 'ยอดรวม', { kind: 'money' }),
      size: column('Size', 'ขนาด', { kind: 'integer', sortable: true, hidden: true }),
      createdAt: column('Made', 'สร้างเมื่อ', { kind: 'instant', sortable: true }),
      expiresAt: column('Kept until', 'เก็บไว้ถึง', { kind: 'instant', hidden: true }),
      downloadedBy: column('Downloaded by', 'ผู้ดาวน์โหลด'),
      sha256: column('SHA-256', 'SHA-256'),
    },
  }),
  get: get('/files/:id', { permission: 'signed-in', input: byId, reply: file }),
  content: get('/files/:id/content', {
    permission: 'signed-in',
    audit: audited('file.download', 'download the file', 'ดาวน์โหลดไฟล์'),
    input: byId,
    download: true,
  }),
};

export const fileFeature: Feature = {
  operations: files,
  menu: [menuEntryOf(files.list, { order: 170, icon: 'folder', link: '/files' })],
};
