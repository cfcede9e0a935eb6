import * as z from 'zod';
import { audited } from './core/audit-action';
import { bilingual, both } from './core/bilingual';
import type { Failure } from './core/errors';
import type { Feature } from './core/feature';
import { byId, instant } from './core/fields';
import { column, list } from './core/list';
import { get, post } from './core/operation';
import { menuEntryOf } from './core/resource';

export const jobStates = {
  queued: both('Waiting', 'รอคิว'),
  running: both('Running', 'กำลังทำงาน'),
  done: both('Finished', 'เสร็จแล้ว'),
  failed: both('Failed', 'ไม่สำเร็จ'),
  cancelled: both('Cancelled', 'ยกเลิกแล้ว'),
};
const state = z.enum(['queued', 'running', 'done', 'failed', 'cancelled']);

export const job = z.object({
  id: z.string(),
  title: bilingual,
  state,
  done: z.number(),
  /** Null while the amount of work is not known. */
  total: z.number().nullable(),
  /** At the pace so far. */
  secondsLeft: z.number().nullable(),
  failure: z.custom<Failure>().nullable(),
  fileId: z.string().nullable(),
  /** The assignment or import that it runs. */
  batchId: z.string().nullable(),
  createdAt: instant,
});
export type Job = z.infer<typeof job>;

const listedJob = job.extend({
  owner: z.string(),
  finishedAt: instant.nullable(),
  /** Whether the caller may retry it. */
  retryable: z.boolean(),
});
export type ListedJob = z.infer<typeof listedJob>;

export function isUnderWay({ state }: Pick<Job, 'state'>): boolean {
  return state === 'queued' || state === 'running';
}

export const jobs = {
  /** The caller's own. `whose=everyone` needs `jobs.oversee`. */
  list: list('/jobs', {
    record: 'job',
    title: both('Jobs', 'งานเบื้องหลัง'),
    permission: 'signed-in',
    row: listedJob,
    filters: { state: state.optional(), whose: z.enum(['mine', 'everyone']).optional() },
    columns: {
      title: column('Job', 'งาน', { kind: 'bilingual' }),
      state: column('State', 'สถานะ', { values: jobStates }),
      done: column('Progress', 'ความคืบหน้า', { kind: 'integer' }),
      owner: column('Started by', 'ผู้เริ่ม'),
      createdAt: column('Started', 'เริ่มเมื่อ', { kind: 'instant', sortable: true }),
      finishedAt: column('Ended', 'สิ้นสุดเมื่อ', { kind: 'instant', hidden: true }),
    },
  }),
  /** The caller's jobs that are under way, or that failed in the last day. */
  open: get('/jobs/open', { permission: 'signed-in', reply: z.object({ items: z.array(job) }) }),
  workers: get('/jobs/workers', { permission: 'signed-in', reply: z.object({ running: z.number() }) }),
  /** With `waitMs`, it answers when the job ends, or after that long. */
  get: get('/jobs/:id', {
    permission: 'signed-in',
    input: byId.extend({ waitMs: z.coerce.number<number>().int().min(0).max(5000).default(0) }),
    reply: job,
  }),
  cancel: post('/jobs/:id/cancel', {
    permission: 'signed-in',
    audit: audited('job.cancel', 'cancel the job', 'ยกเลิกงาน'),
    input: byId,
  }),
  retry: post('/jobs/:id/retry', {
    permission: 'signed-in',
    audit: audited('job.retry', 'retry the job', 'ลองทำงานอีกครั้ง'),
    input: byId,
  }),
};

export const jobFeature: Feature = {
  operations: jobs,
  menu: [menuEntryOf(jobs.list, { order: 165, icon: 'list', link: '/jobs' })],
};
