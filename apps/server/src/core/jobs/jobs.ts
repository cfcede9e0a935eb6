import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { type Bilingual, type Permission, Problem } from '@talad/contract';
import type { Job } from '../../generated/client';
import { type AuditEvent, AuditLog } from '../audit/audit-log';
import type { Call } from '../call';
import { Database, json, Prisma, type Transaction } from '../database/database';
import { JobQueue } from './job-queue';

export interface JobRun<Input> {
  id: string;
  /** Raised each time that a worker takes the job. */
  attempt: number;
  input: Input;
  /** The owner, with the permissions that they hold now. */
  call: Call;
  /** Aborts when the job is cancelled, taken over, or its worker stops. */
  signal: AbortSignal;
  progress: (done: number, total: number | null) => void;
}

/** A draft file, which is published in the transaction that ends the job. */
export interface JobResult {
  file?: { id: string; rows: number | null };
  /** Runs in the transaction that ends the job. */
  commit?: (tx: Transaction) => Promise<unknown>;
}

/** Must be safe to run again from the start, since a worker can die at any point. */
export type JobHandler<Input> = (run: JobRun<Input>) => Promise<JobResult>;

interface NewJob<Input> {
  title: Bilingual;
  input: Input;
  permissions: Permission[];
  event: AuditEvent;
}

export type StartJob<Input> = (call: Call, job: NewJob<Input>, tx?: Transaction) => Promise<{ id: string }>;

export const UNDER_WAY = { in: ['queued' as const, 'running' as const] };
const MAX_UNDER_WAY = 20;
const LOOK_MS = 30;

@Injectable()
export class Jobs {
  readonly handlers = new Map<string, JobHandler<never>>();
  private readonly started = new WeakMap<Transaction, Job[]>();

  constructor(
    private readonly db: Database,
    private readonly audit: AuditLog,
    private readonly queue: JobQueue,
  ) {}

  /** Gives the only way to start a job of this kind, so that no job lacks a handler. */
  define<Input>(kind: string, handler: JobHandler<Input>): StartJob<Input> {
    this.handlers.set(kind, handler);
    return (call, job, tx) => this.start(kind, call, job, tx);
  }

  /** A transaction whose jobs are offered to the workers as soon as it commits. */
  async transaction<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const jobs: Job[] = [];
    const result = await this.db.$transaction((tx) => {
      this.started.set(tx, jobs);
      return work(tx);
    });
    for (const job of jobs) this.queue.offer(job);
    return result;
  }

  /** Waits for a job to end, in whichever worker, but no longer than `ms`. */
  async ending(id: string, ms: number): Promise<void> {
    const underWay = 'SELECT FROM "Job" WHERE id = $1 AND state = ANY($2)';
    const until = Date.now() + ms;
    do await sleep(LOOK_MS);
    while (Date.now() < until && (await this.db.pool.query(underWay, [id, UNDER_WAY.in])).rowCount);
  }

  /** Runs an ended job of the caller's again, under the same id. */
  async requeue(call: Call, id: string, tx: Transaction): Promise<Job> {
    const job = await tx.job.findUnique({ where: { id, ownerId: call.staff.id } });
    if (!job) throw new Problem('not-found');
    call.require(...(job.permissions as Permission[]));
    await requireRoom(tx, job.ownerId);
    const { count } = await tx.job.updateMany({
      where: { id, state: { notIn: UNDER_WAY.in } },
      data: {
        state: 'queued',
        failure: Prisma.DbNull,
        finishedAt: null,
        done: 0,
        total: null,
        retriedAfter: job.attempt,
      },
    });
    if (count === 0) throw new Problem('job-not-retryable');
    this.started.get(tx)?.push(job);
    return job;
  }

  private async start(
    kind: string,
    call: Call,
    { title, input, permissions, event }: NewJob<unknown>,
    outer?: Transaction,
  ): Promise<{ id: string }> {
    call.require(...permissions);
    const ownerId = call.staff.id;
    const store = async (tx: Transaction): Promise<Job> => {
      await requireRoom(tx, ownerId);
      const created = await tx.job.create({
        data: { kind, ownerId, title, input: json(input), permissions, requestId: call.requestId },
      });
      await this.audit.record(call, { ...event, facts: { ...event.facts, job: created.id } }, tx);
      this.started.get(tx)?.push(created);
      return created;
    };
    // Outside `transaction`, a job waits for the workers' next tick.
    const job = await (outer ? store(outer) : this.transaction(store));
    return { id: job.id };
  }
}

async function requireRoom(tx: Transaction, ownerId: string): Promise<void> {
  if ((await tx.job.count({ where: { ownerId, state: UNDER_WAY } })) >= MAX_UNDER_WAY) {
    throw new Problem('too-many-jobs', { values: { limit: MAX_UNDER_WAY } });
  }
}
