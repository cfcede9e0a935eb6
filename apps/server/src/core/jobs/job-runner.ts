import { randomUUID } from 'node:crypto';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { failureOf, type Permission, Problem } from '@talad/contract';
import type { Job } from '../../generated/client';
import { StaffDirectory } from '../access/staff-directory';
import { Call } from '../call';
import { Database, json, type Prisma } from '../database/database';
import { FileStore } from '../files/file-store';
import { Log } from '../log';
import { JobQueue } from './job-queue';
import { type JobHandler, type JobResult, Jobs } from './jobs';

const HEARTBEAT_MS = 500;
const LEASE = `now() + interval '15 seconds'`;
const WAITING = `(state = 'queued' OR (state = 'running' AND "leaseUntil" < now()))`;
const MAX_ATTEMPTS = 10;

/** Runs jobs in a worker. The row in Postgres decides who holds a job, whatever the queue delivers. */
@Injectable()
export class JobRunner implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly id = randomUUID();
  private readonly stopping = new AbortController();
  private readonly running = new Set<Promise<void>>();

  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
    private readonly queue: JobQueue,
    private readonly staff: StaffDirectory,
    private readonly files: FileStore,
    private readonly log: Log,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.queue.consume((id) => {
      const run = this.take(id)
        .catch((error) => this.log.failure(`Job ${id} was left for its lease to run out`, error))
        .finally(() => this.running.delete(run));
      this.running.add(run);
      return run;
    });
    await this.offerWaiting();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
    // Without a database there is nobody to tell, and the row runs out by itself.
    await this.db.worker.deleteMany({ where: { id: this.id } }).catch(() => {});
  }

  /** Shows that this worker is alive, and finds jobs whose delivery was lost or whose worker died. */
  @Interval(3000)
  async offerWaiting(): Promise<void> {
    const { rows } = await this.db.pool.query<Job>(
      `WITH alive AS (INSERT INTO "Worker" VALUES ($1, ${LEASE}) ON CONFLICT (id) DO UPDATE SET "aliveUntil" = ${LEASE}),
         gone AS (DELETE FROM "Worker" WHERE "aliveUntil" < now() AND id <> $1)
       SELECT id, attempt FROM "Job" WHERE ${WAITING} ORDER BY "createdAt" LIMIT 100`,
      [this.id],
    );
    for (const job of rows) this.queue.offer(job);
  }

  private async take(id: string): Promise<void> {
    if (this.stopping.signal.aborted) return;
    const { rows } = await this.db.pool.query<Job>(
      `UPDATE "Job" SET state = 'running', attempt = attempt + 1, "startedAt" = now(), "leaseUntil" = ${LEASE} WHERE id = $1 AND ${WAITING} RETURNING *`,
      [id],
    );
    const [job] = rows;
    if (!job) return;
    try {
      await this.complete(job, await this.run(job));
    } catch (error) {
      const failure = failureOf(error);
      const ending: Prisma.JobUpdateInput = this.stopping.signal.aborted
        ? { state: 'queued' }
        : { state: 'failed', failure: json(failure), finishedAt: new Date() };
      const { count } = await this.db.job.updateMany({
        where: stillHeld(job),
        data: { ...ending, ...progressOf(job) },
      });
      if (count > 0 && ending.state === 'failed') this.log.failure(`Job ${id} failed`, error, job.requestId);
    }
  }

  private async run(job: Job): Promise<JobResult> {
    if (job.attempt - job.retriedAfter > MAX_ATTEMPTS) throw new Problem('job-crashed');
    const call = await this.asOwner(job);
    const lost = new AbortController();
    const heartbeat = setInterval(() => {
      this.beat(job).catch((error: unknown) => error instanceof Problem && lost.abort(error));
    }, HEARTBEAT_MS);
    try {
      return await (this.jobs.handlers.get(job.kind) as JobHandler<unknown>)({
        id: job.id,
        attempt: job.attempt,
        input: job.input,
        call,
        signal: AbortSignal.any([lost.signal, this.stopping.signal]),
        progress: (done, total) => Object.assign(job, { done, total }),
      });
    } finally {
      clearInterval(heartbeat);
    }
  }

  /** Renews the lease and stores progress. Throws a Problem if the job may not go on. */
  private async beat(job: Job): Promise<void> {
    const { rowCount } = await this.db.pool.query(
      `UPDATE "Job" SET "leaseUntil" = ${LEASE}, done = $3, total = $4 WHERE id = $1 AND attempt = $2 AND state = 'running'`,
      [job.id, job.attempt, job.done, job.total],
    );
    if (!rowCount) throw new Problem('job-finished');
    await this.asOwner(job);
  }

  private async asOwner({ ownerId, permissions, requestId }: Job): Promise<Call> {
    const actor = await this.staff.active(ownerId);
    if (!actor) throw new Problem('forbidden');
    const call = new Call({ actor, requestId });
    call.require(...(permissions as Permission[]));
    return call;
  }

  private async complete(job: Job, { file, commit }: JobResult): Promise<void> {
    try {
      if (file) await this.asOwner(job);
      await this.db.$transaction(async (tx) => {
        const data = {
          state: 'done' as const,
          finishedAt: new Date(),
          fileId: file?.id ?? null,
          ...progressOf(job),
        };
        const { count } = await tx.job.updateMany({ where: stillHeld(job), data });
        if (count > 0 && file)
          await tx.file.update({ where: { id: file.id }, data: { ready: true, rows: file.rows } });
        if (count > 0) await commit?.(tx);
      });
    } finally {
      // Does nothing to a file that was published.
      if (file) await this.files.discard(file.id);
    }
  }
}

function stillHeld({ id, attempt }: Job): Prisma.JobWhereInput {
  return { id, attempt, state: 'running' };
}

function progressOf({ done, total }: Job): Pick<Job, 'done' | 'total'> {
  return { done, total };
}
