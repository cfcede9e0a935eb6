import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import {
  daysIn,
  type Ledger,
  type LedgerStatus,
  LONGEST_PERIOD_DAYS,
  type Period,
  periodOf,
  Problem,
} from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import { Config } from '../../core/config';
import { Database } from '../../core/database/database';
import { shared } from '../../core/database/together';
import type { LedgerPass } from '../../generated/client';

const JOB_PATIENCE_MS = 15_000;

export function checkedPeriod(given: Partial<Period>): Period {
  const period = periodOf(given, bangkokDay(Date.now()));
  if (period.to < period.from) throw Problem.field('to', 'before-start');
  if (daysIn(period) > LONGEST_PERIOD_DAYS)
    throw new Problem('period-too-long', { values: { limit: LONGEST_PERIOD_DAYS } });
  return period;
}

/** A past day is whole once it was read after it ended, and today once it was read today. */
export function covers({ asOf, loading }: LedgerStatus, { from, to }: Period): boolean {
  if (!asOf || (loading && !(loading.from && loading.from <= from))) return false;
  return bangkokDay(asOf) > to || bangkokDay(asOf) >= bangkokDay(Date.now());
}

/** Says how much of a ledger the index holds, so that no total passes for whole when it is not. */
@Injectable()
export class LedgerCoverage {
  private readonly passes = shared(() => this.db.pool.query<LedgerPass>('SELECT * FROM "LedgerPass"'));

  constructor(
    private readonly db: Database,
    private readonly config: Config,
  ) {}

  async status(ledger: Ledger): Promise<LedgerStatus> {
    const rows = (await this.passes()).rows.filter((pass) => pass.ledger === ledger);
    const [today, all] = ['today', 'all'].map((reach) => rows.find((pass) => pass.reach === reach));
    const from = all?.cursor ? addDays(all.cursor, 1) : null;
    return {
      asOf: today?.asOf?.toISOString() ?? null,
      loading: all?.asOf ? null : { done: all?.done ?? 0, total: all?.total ?? null, from },
    };
  }

  /** A job, such as a schedule's just after midnight, gives the next pass a moment to end. */
  async require(ledger: Ledger, period: Period, { patient }: { patient: boolean }): Promise<void> {
    const deadline =
      Date.now() + (patient && !this.config.upstream.settings.index.paused ? JOB_PATIENCE_MS : 0);
    while (!covers(await this.status(ledger), period)) {
      if (Date.now() >= deadline) throw new Problem('index-incomplete');
      await sleep(250);
    }
  }
}
