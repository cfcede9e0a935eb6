import * as z from 'zod';
import { audited } from './core/audit-action';
import { bilingual, both } from './core/bilingual';
import type { Feature } from './core/feature';
import { day, instant, text } from './core/fields';
import { column, cursorList } from './core/list';

export const outcomes = {
  done: both('Done', 'สำเร็จ'),
  refused: both('Refused', 'ถูกปฏิเสธ'),
  denied: both('No permission', 'ไม่มีสิทธิ์'),
  unknown: both('Unknown', 'ไม่ทราบผล'),
  /** Written before each upstream write, and listed only when asked for: its outcome is another row. */
  intent: both('About to send', 'กำลังจะส่ง'),
};
export type Outcome = keyof typeof outcomes;
const outcome = z.enum(Object.keys(outcomes) as Outcome[]);

const change = z.object({ field: z.string(), from: z.unknown(), to: z.unknown() });
export type Change = z.infer<typeof change>;

const auditEntry = z.object({
  id: z.string(),
  at: instant,
  /** Null for the command line, and for a sign-in under an unknown name. */
  actor: z.string().nullable(),
  action: z.string(),
  summary: bilingual,
  recordType: z.string(),
  recordId: z.string().nullable(),
  recordName: z.string().nullable(),
  outcome,
  changes: z.array(change),
  /** Names for the changed fields, where the record's list has a column for them. */
  labels: z.record(z.string(), bilingual),
  /** The reason given, the permission missing, the error met, or an export's settings. */
  facts: z.record(z.string(), z.unknown()),
  requestId: z.string(),
  ip: z.string().nullable(),
  userAgent: z.string().nullable(),
});
export type AuditEntry = z.infer<typeof auditEntry>;

export const audit = {
  list: cursorList('/audit', {
    record: 'audit',
    title: both('Audit log', 'บันทึกการใช้งาน'),
    permission: 'audit.read',
    row: auditEntry,
    filters: {
      actor: text(40).toLowerCase().optional(),
      action: text(80).optional(),
      outcome: outcome.optional(),
      recordType: text(40).optional(),
      recordId: text(100).optional(),
      requestId: text(40).optional(),
      from: day.optional(),
      to: day.optional(),
    },
    columns: {
      at: column('When', 'เวลา', { kind: 'instant' }),
      actor: column('Who', 'ผู้ใช้'),
      summary: column('What', 'รายการ', { kind: 'bilingual' }),
      outcome: column('Outcome', 'ผลลัพธ์', { values: outcomes }),
      changes: column('Changes', 'สิ่งที่เปลี่ยน', { kind: 'json' }),
      facts: column('Details', 'รายละเอียด', { kind: 'json', hidden: true }),
      action: column('Action code', 'รหัสการกระทำ', { hidden: true }),
      recordId: column('Record id', 'รหัสรายการ', { hidden: true }),
      ip: column('Address', 'ที่อยู่ IP', { hidden: true }),
      userAgent: column('Browser', 'เบราว์เซอร์', { hidden: true }),
      requestId: column('Request id', 'รหัสคำขอ', { hidden: true }),
    },
  }),
};

/** A refused call to an operation that is not otherwise audited. */
export const requestAction = audited('api.request', 'open', 'เปิด');

export const auditFeature: Feature = {
  operations: audit,
  actions: { requestAction },
  menu: [
    {
      id: 'audit',
      order: 160,
      icon: 'scroll',
      title: audit.list.title,
      link: '/StaffLog',
      permission: 'audit.read',
    },
  ],
};
