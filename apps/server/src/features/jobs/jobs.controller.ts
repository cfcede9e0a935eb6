import { Controller } from '@nestjs/common';
import { type Bilingual, type Failure, type Input, type Job, jobs, Problem } from '@talad/contract';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { UNDER_WAY } from '../../core/jobs/jobs';
import { found } from '../../core/upstream/upstream-writes';
import type { Job as JobRow } from '../../generated/client';

const FAILURES_SHOWN_MS = 24 * 3_600_000;

@Controller()
export class JobsController {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
  ) {}

  @Serves(jobs.open)
  async open(_: object, call: Call): Promise<{ items: Job[] }> {
    const failedLately = {
      state: 'failed' as const,
      finishedAt: { gt: new Date(Date.now() - FAILURES_SHOWN_MS) },
    };
    const rows = await this.db.job.findMany({
      where: { ownerId: call.staff.id, OR: [{ state: UNDER_WAY }, failedLately] },
      orderBy: { createdAt: 'desc' },
      take: 50,
    });
    return { items: rows.map(toJob) };
  }

  @Serves(jobs.get)
  async get({ id }: Input<typeof jobs.get>, call: Call): Promise<Job> {
    return toJob(found(await this.db.job.findUnique({ where: { id, ownerId: call.staff.id } })));
  }

  @Serves(jobs.cancel)
  async cancel({ id }: Input<typeof jobs.cancel>, call: Call): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const job = toJob(found(await tx.job.findUnique({ where: { id, ownerId: call.staff.id } })));
      const { count } = await tx.job.updateMany({
        where: { id, state: UNDER_WAY },
        data: { state: 'cancelled', finishedAt: new Date() },
      });
      if (count === 0) throw new Problem('job-finished');
      await this.audit.record(call, { recordId: id, recordName: job.title.en }, tx);
    });
  }
}

function toJob(row: JobRow): Job {
  return {
    ...row,
    title: row.title as Bilingual,
    failure: row.failure as Failure | null,
    createdAt: row.createdAt.toISOString(),
  };
}
