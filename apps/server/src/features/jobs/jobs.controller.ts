import { Controller } from '@nestjs/common';
import { type Input, isUnderWay, type Job, jobs, type ListedJob, type Page, Problem } from '@talad/contract';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, literally, type Prisma } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { Jobs, UNDER_WAY } from '../../core/jobs/jobs';
import { pageArguments } from '../../core/lists/local-list';
import { found } from '../../core/upstream/upstream-writes';
import type { Job as JobRow } from '../../generated/client';
import { toJob, visibleTo } from './job-view';

const FAILURES_SHOWN_MS = 24 * 3_600_000;

@Controller()
export class JobsController {
  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    private readonly queue: Jobs,
  ) {}

  @Serves(jobs.list)
  async list(query: Input<typeof jobs.list>, call: Call): Promise<Page<ListedJob>> {
    const { whose, state, q } = query;
    if (whose === 'everyone') call.require('jobs.oversee');
    const where: Prisma.JobWhereInput = {
      ...(whose !== 'everyone' && { ownerId: call.staff.id }),
      ...(state && { state }),
      ...(q && {
        OR: ['en', 'th'].map((language) => ({
          title: { path: [language], string_contains: literally(q), mode: 'insensitive' as const },
        })),
      }),
    };
    const [rows, total] = await Promise.all([
      this.db.job.findMany({
        where,
        ...pageArguments(query, '-createdAt'),
        include: { owner: { select: { username: true } } },
      }),
      this.db.job.count({ where }),
    ]);
    const items = rows.map((row) => ({
      ...toJob(row),
      owner: row.owner.username,
      finishedAt: row.finishedAt?.toISOString() ?? null,
      retryable: row.ownerId === call.staff.id && isRetryable(row),
    }));
    return { items, total };
  }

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

  @Serves(jobs.workers)
  async workers(): Promise<{ running: number }> {
    const { rowCount } = await this.db.pool.query('SELECT FROM "Worker" WHERE "aliveUntil" > now()');
    return { running: rowCount ?? 0 };
  }

  @Serves(jobs.get)
  async get({ id, waitMs }: Input<typeof jobs.get>, call: Call): Promise<Job> {
    const read = async (): Promise<Job> =>
      toJob(found(await this.db.job.findUnique({ where: { id, ...visibleTo(call) } })));
    const job = await read();
    if (waitMs === 0 || !isUnderWay(job)) return job;
    await this.queue.ending(id, waitMs);
    return read();
  }

  @Serves(jobs.cancel)
  async cancel({ id }: Input<typeof jobs.cancel>, call: Call): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const job = toJob(found(await tx.job.findUnique({ where: { id, ...visibleTo(call) } })));
      const { count } = await tx.job.updateMany({
        where: { id, state: UNDER_WAY },
        data: { state: 'cancelled', finishedAt: new Date() },
      });
      if (count === 0) throw new Problem('job-finished');
      await this.audit.record(call, { recordId: id, recordName: job.title.en }, tx);
    });
  }

  @Serves(jobs.retry)
  async retry({ id }: Input<typeof jobs.retry>, call: Call): Promise<void> {
    await this.queue.transaction(async (tx) => {
      const job = await this.queue.requeue(call, id, tx);
      if (!isRetryable(job)) throw new Problem('job-not-retryable');
      await this.audit.record(call, { recordId: id, recordName: toJob(job).title.en }, tx);
    });
  }
}

/** A pay-out goes on only through its own screen, with that screen's checks. */
function isRetryable({ kind, state }: JobRow): boolean {
  return (state === 'failed' || state === 'cancelled') && !kind.startsWith('payout');
}
