import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database } from './database/database';

const WINDOW_MS = 500;
/** In one window: so many requests, which keep the server at work for so much of it. */
const RUSH = { requests: 25, utilization: 0.35 };
const REST_PER_WORK = 14;
const LONGEST_REST_MS = 1000;

/** Slows long work down, in every process, while a server has a rush of requests. They share upstream and the database. */
@Injectable()
export class Pace {
  private window = { start: performance.now(), requests: 0, loop: performance.eventLoopUtilization() };

  constructor(private readonly db: Database) {}

  noteRequest(): void {
    const requests = ++this.window.requests;
    const windows = (performance.now() - this.window.start) / WINDOW_MS;
    if (windows < 1) return;
    const { utilization } = performance.eventLoopUtilization(this.window.loop);
    this.window = { start: performance.now(), requests: 0, loop: performance.eventLoopUtilization() };
    if (requests / windows < RUSH.requests || utilization < RUSH.utilization) return;
    const mark = `INSERT INTO "Rush" VALUES (true, now() + interval '2 seconds')
      ON CONFLICT (id) DO UPDATE SET until = excluded.until`;
    this.db.pool.query(mark).catch(() => {}); // The requests themselves report a database that is down.
  }

  /** The same steps, with a rest after each during a rush. */
  async *steps<Step>(steps: AsyncIterable<Step>): AsyncGenerator<Step> {
    let [began, askedAt, rush] = [performance.now(), -Infinity, false];
    let first = true;
    for await (const step of steps) {
      // Work of a single step never waits.
      if (!first && began - askedAt > WINDOW_MS) {
        rush = Boolean((await this.db.pool.query('SELECT FROM "Rush" WHERE until > now()')).rowCount);
        askedAt = began;
      }
      if (rush) await sleep(Math.min((performance.now() - began) * REST_PER_WORK, LONGEST_REST_MS));
      [began, first] = [performance.now(), false];
      yield step;
    }
  }
}
