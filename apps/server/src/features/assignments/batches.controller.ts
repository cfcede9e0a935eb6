import { Controller } from '@nestjs/common';
import {
  type Batch,
  batches,
  type BatchItem,
  type BatchKind,
  batchKinds,
  type Bilingual,
  type Input,
  type Page,
  Problem,
} from '@talad/contract';
import { AuditLog } from '../../core/audit/audit-log';
import type { Call } from '../../core/call';
import { Database, Prisma, type Transaction } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { Jobs } from '../../core/jobs/jobs';
import { found } from '../../core/upstream/upstream-writes';
import type { Batch as BatchRow } from '../../generated/client';
import { toJob, visibleTo } from '../jobs/job-view';
import { BatchJob } from './batch-job';
import { BatchStore, DRAFT_MS } from './batch-store';
import { noteOn } from './plan';

type Stored = Omit<BatchRow, 'kind' | 'title'> & { kind: BatchKind; title: Bilingual };

@Controller()
export class BatchesController {
  constructor(
    private readonly db: Database,
    private readonly store: BatchStore,
    private readonly job: BatchJob,
    private readonly jobs: Jobs,
    private readonly audit: AuditLog,
  ) {}

  @Serves(batches.get)
  async get({ id }: { id: string }, call: Call): Promise<Batch> {
    const batch = await open(this.db, { id, ...visibleTo(call) }, call);
    // The job is read first, so that the counts beside an ended job are its last.
    const job = batch.jobId ? await this.db.job.findUnique({ where: { id: batch.jobId } }) : null;
    return {
      ...batch,
      mine: batch.ownerId === call.staff.id,
      job: job && toJob(job),
      counts: await this.store.counts(id),
    };
  }

  @Serves(batches.items)
  async items(query: Input<typeof batches.items>, call: Call): Promise<Page<BatchItem>> {
    const { kind } = await open(this.db, { id: query.batchId, ...visibleTo(call) }, call);
    const { items, total } = await this.store.page(query);
    return {
      total,
      items: items.map((item) => {
        const { supplier = null, productId = null, name = null, barcode = null } = item.plan;
        return {
          ...item,
          id: String(item.position),
          line: item.position,
          supplier,
          productId,
          name,
          barcode,
          note: noteOn(item, kind),
        };
      }),
    };
  }

  @Serves(batches.start)
  start({ id }: { id: string }, call: Call): Promise<{ id: string }> {
    return this.jobs.transaction(async (tx) => {
      await tx.$executeRaw`SELECT FROM "Batch" WHERE id = ${id}::uuid FOR UPDATE`;
      const { jobId, kind, title } = await open(tx, { id, ownerId: call.staff.id }, call);
      if (jobId) {
        // A second click finds the job that the first one started and recorded.
        call.recorded = true;
        return { id: jobId };
      }
      const event = { recordId: id, recordName: title.en };
      const job = await this.job.start(
        call,
        { title, input: { batchId: id }, permissions: [batchKinds[kind].permission], event },
        tx,
      );
      await tx.batch.update({ where: { id }, data: { jobId: job.id } });
      return job;
    });
  }

  @Serves(batches.retry)
  retry({ id }: { id: string }, call: Call): Promise<{ id: string }> {
    return this.jobs.transaction(async (tx) => {
      const { jobId, title } = await open(tx, { id, ownerId: call.staff.id }, call);
      if (!jobId) throw new Problem('job-not-retryable');
      await this.jobs.requeue(call, jobId, tx);
      // One that is still "sending" may be in flight, so the job settles it by asking upstream instead.
      const { count } = await tx.batchItem.updateMany({
        where: { batchId: id, state: { in: ['failed', 'unknown'] } },
        data: { state: 'pending', failure: Prisma.DbNull },
      });
      await this.audit.record(call, { recordId: id, recordName: title.en, facts: { rows: count } }, tx);
      return { id: jobId };
    });
  }
}

async function open(
  db: Pick<Transaction, 'batch'>,
  where: Prisma.BatchWhereUniqueInput,
  call: Call,
): Promise<Stored> {
  const live = [{ jobId: { not: null } }, { createdAt: { gt: new Date(Date.now() - DRAFT_MS) } }];
  const batch = found(await db.batch.findUnique({ where: { ...where, OR: live } })) as unknown as Stored;
  call.require(batchKinds[batch.kind].permission);
  return batch;
}
