import { SchedulerRegistry } from '@nestjs/schedule';
import { Database } from '../../src/core/database/database';
import { JobRunner } from '../../src/core/jobs/job-runner';
import { Upstream } from '../../src/core/upstream/upstream';

const COMMITS = /^\s*(COMMIT|INSERT|UPDATE|DELETE)/;
const HEARTBEAT = /^UPDATE "Job" SET "leaseUntil"/;

/**
 * Kills workers at a chosen point: just before or after a commit or an upstream call. From then on nothing that
 * the worker does reaches the database or upstream, as if its process were gone, until it is restarted.
 */
export class Crashes {
  /** Points to pass before the crash. */
  countdown = Infinity;
  readonly points = new Set<string>();
  private readonly dead = new Set();

  constructor(private readonly workers) {
    for (const worker of workers) {
      // The test does the ticking, so that the same seed meets the same points.
      const registry = worker.get(SchedulerRegistry);
      for (const name of registry.getIntervals()) registry.deleteInterval(name);
      // The index follows a write on a timer, which would shift the points from one run to the next.
      worker.get(Upstream).listeners.clear();
      this.watch(worker);
    }
  }

  /** Says whether any worker had died. */
  async restart() {
    const dead = [...this.dead];
    for (const worker of dead) {
      await Promise.all(worker.get(JobRunner).running);
      this.dead.delete(worker);
    }
    return dead.length > 0;
  }

  async offerWaiting() {
    const worker = this.workers.find((one) => !this.dead.has(one));
    await worker
      ?.get(JobRunner)
      .offerWaiting()
      .catch((error) => {
        // A job may meet its crash while the same worker is ticking.
        if (!this.dead.has(worker)) throw error;
      });
  }

  private watch(worker) {
    const pass = (point?: string) => {
      if (point && !this.dead.has(worker) && this.countdown-- === 0) {
        this.dead.add(worker);
        this.points.add(point);
      }
      if (this.dead.has(worker)) throw new Error('The worker has crashed');
    };
    const around = async (what: string | false, act) => {
      pass(what ? `before ${what}` : undefined);
      return act().finally(() => pass(what ? `after ${what}` : undefined));
    };

    const upstream = worker.get(Upstream);
    const send = upstream.send.bind(upstream);
    upstream.send = (call, ...rest) => around(call.path.split('/').at(-1), () => send(call, ...rest));

    const { pool } = worker.get(Database);
    const [query, connect] = [pool.query.bind(pool), pool.connect.bind(pool)];
    const textOf = (statement) => statement.text ?? statement;
    pool.query = (statement, values) =>
      around(COMMITS.test(textOf(statement)) && !HEARTBEAT.test(textOf(statement)) && 'commit', () =>
        query(statement, values),
      );
    // With a callback it is serving `pool.query`, and otherwise a transaction.
    pool.connect = (callback) =>
      callback
        ? connect(callback)
        : connect().then((client) => {
            const inTransaction = (statement, values) =>
              textOf(statement) === 'ROLLBACK'
                ? client.query(statement)
                : around(textOf(statement) === 'COMMIT' && 'commit', () =>
                    client.query(statement, values),
                  ).catch(async (error) => {
                    await client.query('ROLLBACK');
                    throw error;
                  });
            return new Proxy(client, {
              get: (target, name) => (name === 'query' ? inTransaction : target[name]),
            });
          });
  }
}
