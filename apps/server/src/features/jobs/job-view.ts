import type { Bilingual, Failure, Job } from '@talad/contract';
import type { Call } from '../../core/call';
import type { Job as JobRow } from '../../generated/client';

/** A job's first rows are its slowest, and say little of its pace. */
const WARM_UP_MS = 3000;

/** A filter for the jobs or batches that the caller may look at. */
export function visibleTo({ staff }: Call): { ownerId?: string } {
  return staff.permissions.has('jobs.oversee') ? {} : { ownerId: staff.id };
}

export function toJob(row: JobRow): Job {
  const { state, done, total, startedAt } = row;
  const ranMs = state === 'running' && startedAt ? Date.now() - startedAt.getTime() : 0;
  const measurable = ranMs > WARM_UP_MS && total && done > 0;
  return {
    ...row,
    title: row.title as Bilingual,
    secondsLeft: measurable ? Math.max(0, Math.ceil((ranMs * (total - done)) / done / 1000)) : null,
    failure: row.failure as Failure | null,
    batchId: row.kind === 'batch' ? (row.input as { batchId: string }).batchId : null,
    createdAt: row.createdAt.toISOString(),
  };
}
