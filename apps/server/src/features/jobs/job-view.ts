import type { Bilingual, Failure, Job } from '@talad/contract';
import type { Call } from '../../core/call';
import type { Job as JobRow } from '../../generated/client';

/** A filter for the jobs or batches that the caller may look at. */
export function visibleTo({ staff }: Call): { ownerId?: string } {
  return staff.permissions.has('jobs.oversee') ? {} : { ownerId: staff.id };
}

export function toJob(row: JobRow): Job {
  const { state, done, total, startedAt } = row;
  const measurable = state === 'running' && startedAt && total && done > 0;
  return {
    ...row,
    title: row.title as Bilingual,
    secondsLeft: measurable
      ? Math.max(0, Math.ceil(((Date.now() - startedAt.getTime()) * (total - done)) / done / 1000))
      : null,
    failure: row.failure as Failure | null,
    batchId: row.kind === 'batch' ? (row.input as { batchId: string }).batchId : null,
    createdAt: row.createdAt.toISOString(),
  };
}
