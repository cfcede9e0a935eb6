import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import {
  type BackendFactory,
  createPostgresBackend,
  type IQueueBackend,
  Queue,
  type QueueOptions,
  Worker,
} from 'bullmq';
import { Redis, type RedisOptions } from 'ioredis';
import { Config } from '../config';
import { Log } from '../log';

interface Delivery {
  id: string;
}

const CONCURRENT_JOBS = 4;
const REACH_MS = 2000;

/** BullMQ, on Redis or else on Postgres. It only tells a worker which job to look at, so it may lose or repeat that. */
@Injectable()
export class JobQueue implements BeforeApplicationShutdown {
  private readonly name: string;
  private readonly queue: Queue<Delivery>;
  private readonly clients: Redis[] = [];
  private worker: Worker<Delivery> | undefined;
  private lastComplaint = 0;

  constructor(
    private readonly config: Config,
    private readonly log: Log,
  ) {
    // Installations that share a Redis must not take each other's deliveries.
    this.name = `talad-${hash('sha256', `queue ${config.dataKey}`).slice(0, 8)}`;
    this.queue = new Queue<Delivery>(this.name, ...this.backend({ enableOfflineQueue: false }));
    this.queue.on('error', (error) => this.complain(error));
  }

  /** Never waits or fails: a job that was not delivered is offered again by the workers' tick. */
  offer({ id, attempt }: { id: string; attempt: number }): void {
    this.queue
      .add('job', { id }, { jobId: `${id}-${attempt}`, removeOnComplete: true, removeOnFail: true })
      .catch((error: Error) => this.complain(error));
  }

  async isReachable(): Promise<boolean> {
    const answered = this.queue.getWaitingCount().then(
      () => true,
      () => false,
    );
    return Promise.race([answered, sleep(REACH_MS, false, { ref: false })]);
  }

  consume(run: (id: string) => Promise<void>): void {
    const [options, backend] = this.backend({ maxRetriesPerRequest: null });
    this.worker = new Worker<Delivery>(
      this.name,
      (job) => run(job.data.id),
      { ...options, concurrency: CONCURRENT_JOBS },
      backend,
    );
    this.worker.on('error', (error) => this.complain(error));
  }

  async beforeApplicationShutdown(): Promise<void> {
    // No job is running by now. On Postgres, a forced close would leave the worker's wait for the next one ticking.
    const force = this.clients.length > 0;
    const closing = Promise.allSettled([this.worker?.close(force), this.queue.close()]);
    // Closing waits for a Redis that is down.
    if (this.clients.every((client) => client.status === 'ready')) await closing;
    for (const client of this.clients) client.disconnect();
  }

  // The two backends have different connection types, and every use here suits both.
  private backend(redisOptions: RedisOptions): [QueueOptions, undefined] {
    const { redisUrl, databaseUrl } = this.config;
    if (!redisUrl) {
      const connection = { connectionString: databaseUrl, migrate: true, max: 2 };
      return [
        { connection } as QueueOptions,
        createPostgresBackend as BackendFactory<IQueueBackend, never> as never,
      ];
    }
    const connection = new Redis(redisUrl, redisOptions);
    connection.on('error', (error) => this.complain(error));
    this.clients.push(connection);
    return [{ connection }, undefined];
  }

  private complain(error: Error): void {
    if (Date.now() - this.lastComplaint < 30_000) return;
    this.lastComplaint = Date.now();
    this.log.failure('The job queue cannot be reached; jobs will wait', error);
  }
}
