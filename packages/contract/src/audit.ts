import * as z from 'zod';
import { audited } from './core/audit-action';
import { bilingual, both } from './core/bilingual';
import type { Feature } from './core/feature';
import { day, instant, oneOf, text } from './core/fields';
import { column, cursorList } from './core/list';
import { get, post } from './core/operation';
import { menuEntryOf } from './core/resource';

export const outcomes = {
  done: both('Done', 'สำเร็จ'),
  refused: both('Refused', 'ถูกปฏิเสธ'),
  denied: both('No permission', 'ไม่มีสิทธิ์'),
  unknown: both('Unknown', 'ไม่ทราบผล'),
  /** Written before each upstream write, and listed only when asked for: its outcome is another row. */
  intent: both('About to send', 'กำลังจะส่ง'),
};
export type Outcome = keyof typeof outcomes;
const outcome = oneOf(outcomes);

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

export const findingTexts = {
  altered: both('Entry {{id}} was altered.', 'รายการที่ {{id}} ถูกแก้ไข'),
  removed: both('Entry {{id}} was removed.', 'รายการที่ {{id}} ถูกลบ'),
  inserted: both(
    'Entry {{id}} was inserted: Talad did not write it.',
    'รายการที่ {{id}} ถูกแทรกเข้ามา Talad ไม่ได้เป็นผู้บันทึก',
  ),
  'seal-broken': both('Seal {{id}} was altered or removed.', 'ผนึกที่ {{id}} ถูกแก้ไขหรือถูกลบ'),
  'cut-off': both(
    'The log no longer holds seal {{id}} of the checkpoint: its tail was cut off.',
    'ไม่พบผนึกที่ {{id}} ตามจุดตรวจสอบ ส่วนท้ายของบันทึกถูกตัดออก',
  ),
};
const finding = z.object({
  kind: oneOf(findingTexts),
  id: z.string(),
});
export type Finding = z.infer<typeof finding>;

/** Of a verification: the sealed rows that it read, the last seal, and the first things that it found wrong. */
const verdict = z.object({ rows: z.number(), checkpoint: z.string().nullable(), findings: z.array(finding) });
export type Verdict = z.infer<typeof verdict>;

export const checkpoint = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[1-9]\d{0,8}:[\da-f]{56}$/, 'not-a-checkpoint');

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
      id: column('Entry number', 'ลำดับรายการ', { hidden: true }),
    },
  }),
  sealing: get('/audit/sealing', {
    permission: 'audit.read',
    reply: z.object({
      seal: z.object({ checkpoint: z.string(), at: instant }).nullable(),
      /** Rows that are not sealed yet. */
      waiting: z.number(),
      verified: verdict.extend({ at: instant }).nullable(),
    }),
  }),
  /** Starts a job, whose verdict `sealing` then gives. */
  verify: post('/audit/verify', {
    permission: 'audit.read',
    audit: audited('audit.verify', 'start verifying the audit log', 'เริ่มตรวจสอบบันทึกการใช้งาน'),
    input: z.strictObject({ checkpoint: checkpoint.nullable().default(null) }),
    reply: z.object({ id: z.string() }),
  }),
};

export const verdictAction = audited(
  'audit.verdict',
  'finish verifying the audit log',
  'ตรวจสอบบันทึกการใช้งานเสร็จ',
);

/** A refused call to an operation that is not otherwise audited. */
export const requestAction = audited('api.request', 'open', 'เปิด');

export const auditFeature: Feature = {
  operations: audit,
  actions: { requestAction, verdictAction },
  menu: [menuEntryOf(audit.list, { order: 160, icon: 'scroll', link: '/StaffLog' })],
};
