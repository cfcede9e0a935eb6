import * as z from 'zod';
import { audited } from './core/audit-action';
import { bilingual } from './core/bilingual';
import type { Failure } from './core/errors';
import type { Feature } from './core/feature';
import { byId, instant } from './core/fields';
import { get, post } from './core/operation';

const job = z.object({
  id: z.string(),
  title: bilingual,
  state: z.enum(['queued', 'running', 'done', 'failed', 'cancelled']),
  done: z.number(),
  /** Null while the amount of work is not known. */
  total: z.number().nullable(),
  failure: z.custom<Failure>().nullable(),
  fileId: z.string().nullable(),
  createdAt: instant,
});
export type Job = z.infer<typeof job>;

export function isUnderWay({ state }: Pick<Job, 'state'>): boolean {
  return state === 'queued' || state === 'running';
}

export const jobs = {
  /** The caller's jobs that are under way, or that failed in the last day. */
  open: get('/jobs/open', { permission: 'signed-in', reply: z.object({ items: z.array(job) }) }),
  get: get('/jobs/:id', { permission: 'signed-in', input: byId, reply: job }),
  cancel: post('/jobs/:id/cancel', {
    permission: 'signed-in',
    audit: audited('job.cancel', 'cancel the job', 'ยกเลิกงาน'),
    input: byId,
  }),
};

export const jobFeature: Feature = { operations: jobs };
