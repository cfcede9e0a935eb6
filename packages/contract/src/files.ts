import * as z from 'zod';
import { audited } from './core/audit-action';
import { both } from './core/bilingual';
import type { Feature } from './core/feature';
import { byId, instant } from './core/fields';
import { column, list } from './core/list';
import { get } from './core/operation';

const fileKind = z.enum(['export', 'bank']);
export type FileKind = z.infer<typeof fileKind>;

const file = z.object({
  id: z.string(),
  name: z.string(),
  kind: fileKind,
  rows: z.number().nullable(),
  size: z.number(),
  sha256: z.string(),
  createdAt: instant,
  expiresAt: instant.nullable(),
});
export type StoredFile = z.infer<typeof file>;

export const files = {
  /** The caller's own files, as far as the caller may still see their data. */
  list: list('/files', {
    record: 'file',
    title: both('Files', 'ไฟล์'),
    permission: 'signed-in',
    row: file,
    filters: { kind: fileKind.optional() },
    columns: {
      name: column('Name', 'ชื่อไฟล์', { sortable: true }),
      rows: column('Rows', 'จำนวนแถว', { kind: 'integer', sortable: true }),
      size: column('Size', 'ขนาด', { kind: 'integer', sortable: true }),
      createdAt: column('Made', 'สร้างเมื่อ', { kind: 'instant', sortable: true }),
      expiresAt: column('Kept until', 'เก็บไว้ถึง', { kind: 'instant' }),
      sha256: column('SHA-256', 'SHA-256', { hidden: true }),
    },
  }),
  content: get('/files/:id/content', {
    permission: 'signed-in',
    audit: audited('file.download', 'download the file', 'ดาวน์โหลดไฟล์'),
    input: byId,
    download: true,
  }),
};

export const fileFeature: Feature = {
  operations: files,
  menu: [
    {
      id: 'files',
      order: 170,
      icon: 'folder',
      title: files.list.title,
      link: '/files',
      permission: 'signed-in',
    },
  ],
};
