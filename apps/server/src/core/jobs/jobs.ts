import { Injectable } from '@nestjs/common';
import { type Bilingual, type Permission, Problem } from '@talad/contract';
import type { Job } from '../../generated/client';
import { type AuditEvent, AuditLog } from '../audit/audit-log';
import type { Call } from '../call';
import { Database, json, type Transaction } from '../database/database';
import { JobQueue } from './job-queue';

export interface JobRun<Input> {
  id: string;
  input: Input;
  /** The owner, with the permissions that they hold now. */
  call: Call;
  permissions: Permission[];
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

@Injectable()
export class Jobs {
  readonly handlers = new Map<string, JobHandler<never>>();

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

  private async start(
    kind: string,
    call: Call,
    { title, input, permissions, event }: NewJob<unknown>,
    outer?: Transaction,
  ): Promise<{ id: string }> {
    call.require(...permissions);
    const ownerId = call.staff.id;
    const store = async (tx: Transaction): Promise<Job> => {
      if ((await tx.job.count({ where: { ownerId, state: UNDER_WAY } })) >= MAX_UNDER_WAY) {
        throw new Problem('too-many-jobs', { values: { limit: MAX_UNDER_WAY } });
      }
      const created = await tx.job.create({
        data: { kind, ownerId, title, input: json(input), permissions, requestId: call.requestId },
      });
      await this.audit.record(call, { ...event, facts: { ...event.facts, job: created.id } }, tx);
      return created;
    };
    // An offer that outruns the caller's commit finds no job, and the workers' tick makes it again.
    const job = await (outer ? store(outer) : this.db.$transaction(store));
    this.queue.offer(job);
    return { id: job.id };
  }
}
