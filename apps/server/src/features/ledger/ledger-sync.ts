import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Interval, Timeout } from '@nestjs/schedule';
import { failureOf, type Ledger } from '@talad/contract';
import { addDays, bangkokDay } from '@talad/thai';
import { transactionCalls, type UpstreamSettings } from '@talad/upstream';
import DataLoader from 'dataloader';
import { auditable } from '../../core/audit/audit-log';
import { Call } from '../../core/call';
import { Config } from '../../core/config';
import { Database, json, Prisma } from '../../core/database/database';
import { Log } from '../../core/log';
import { LookupCache } from '../../core/lookups/lookup-cache';
import { Upstream } from '../../core/upstream/upstream';
import type { LedgerPass } from '../../generated/client';
import { LedgerSource } from './ledger-source';
import { LedgerStore } from './ledger-store';
import { ledgerNames } from './ledgers';

/** The most urgent first. */
const REACHES = ['today', 'recent', 'all'] as const;
const LEASE_MS = 2 * 60_000;
const REST_MS = 20_000;

/**
 * Keeps the ledgers up by walking back from today, a day at a time. A day is replaced only once it has been read whole,
 * and each walk stores its place, so any worker can take the next step and a long walk never holds up a short one.
 */
@Injectable()
export class LedgerSync implements OnModuleDestroy {
  private readonly settings: UpstreamSettings['index'];
  private readonly stopping = new AbortController();
  private working?: Promise<void>;

  constructor(
    private readonly db: Database,
    private readonly source: LedgerSource,
    private readonly store: LedgerStore,
    private readonly log: Log,
    config: Config,
    upstream: Upstream,
    lookups: LookupCache,
  ) {
    this.settings = config.upstream.settings.index;
    const withdrawn = new DataLoader(
      async (changes: readonly { id: string; status: string }[]) => {
        const statuses = await lookups.get('transaction-statuses', new Call()).catch(() => []);
        const nameOf = (code: string): string => statuses.find(({ id }) => id === code)?.name ?? code;
        await store.setStatuses(
          changes.map(({ id, status }) => ({ id, statusCode: status, status: nameOf(status) })),
        );
        return changes;
      },
      { cache: false, batchScheduleFn: (dispatch) => setTimeout(dispatch, 50) },
    );
    // Not waited for: the index must neither slow a pay-out nor fail it.
    upstream.afterWrite(transactionCalls.withdraw, (change) => {
      withdrawn
        .load(change)
        .catch(
          (error) =>
            this.stopping.signal.aborted ||
            log.failure('A withdrawal is left for the index’s next pass', error),
        );
    });
  }

  @Timeout(0)
  start(): Promise<void> {
    return this.tick();
  }

  @Interval(5000)
  async tick(): Promise<void> {
    if (!this.settings.paused) await this.catchUp();
  }

  /** Takes steps until no walk is due. */
  catchUp(): Promise<void> {
    return (this.working ??= this.work().finally(() => (this.working = undefined)));
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.working?.catch(() => {});
  }

  /** Takes what the tables hold as a whole first load. */
  async adopt(): Promise<void> {
    const asOf = new Date();
    await Promise.all(ledgerNames.map((ledger) => this.store.adopt(ledger, asOf)));
    await this.db.ledgerPass.deleteMany();
    await this.db.ledgerPass.createMany({ data: everyPass.map((pass) => ({ ...pass, asOf })) });
  }

  private async work(): Promise<void> {
    const began = new Date();
    for (let pass = await this.takeNext(began); pass; pass = await this.takeNext(began)) {
      const { ledger, reach, busyUntil } = pass;
      const data = await this.step(pass).then(
        (next) => ({ ...next, failure: Prisma.DbNull, busyUntil: new Date(0) }),
        (error: unknown) => {
          if (this.stopping.signal.aborted) return { busyUntil: new Date(0) };
          this.log.failure(`The index could not read ${ledger}`, error);
          return { failure: json(auditable(failureOf(error))), busyUntil: new Date(Date.now() + REST_MS) };
        },
      );
      await this.db.ledgerPass.updateMany({ where: { ledger, reach, busyUntil }, data });
    }
  }

  private async takeNext(workBegan: Date): Promise<LedgerPass | undefined> {
    if (this.stopping.signal.aborted) return undefined;
    const stored = await this.db.ledgerPass.findMany();
    if (stored.length < everyPass.length) {
      await this.db.ledgerPass.createMany({
        data: everyPass.map((pass) => ({ ...pass, busyUntil: new Date(0) })),
        skipDuplicates: true,
      });
      return this.takeNext(workBegan);
    }
    for (const { ledger, reach } of everyPass) {
      const pass = stored.find((one) => one.ledger === ledger && one.reach === reach) as LedgerPass;
      if (pass.busyUntil > new Date() || !this.isDue(pass, workBegan)) continue;
      const { asOf, cursor } = pass;
      const where = { ledger, reach, asOf, cursor, busyUntil: pass.busyUntil };
      const [taken] = await this.db.ledgerPass.updateManyAndReturn({
        where,
        data: { busyUntil: new Date(Date.now() + LEASE_MS) },
      });
      if (taken) return taken;
    }
    return undefined;
  }

  private isDue({ reach, asOf, cursor }: LedgerPass, workBegan: Date): boolean {
    if (cursor || !asOf) return true;
    const { todayMinutes, recentMinutes, fullHours } = this.settings;
    const minutes = reach === 'today' ? todayMinutes : reach === 'recent' ? recentMinutes : fullHours * 60;
    // Yesterday is whole only once it has been read today.
    if (reach === 'today' && bangkokDay(asOf) < bangkokDay(Date.now())) return true;
    // With no interval at all, each walk is still made only once by one stretch of work.
    return minutes > 0 ? Date.now() - asOf.getTime() > minutes * 60_000 : asOf < workBegan;
  }

  /** Reads one day, and gives where the walk then stands. */
  private async step(
    pass: LedgerPass,
  ): Promise<Partial<Pick<LedgerPass, 'asOf' | 'began' | 'cursor' | 'done' | 'total'>>> {
    const { began, cursor: day, reach } = pass;
    const ledger = pass.ledger as Ledger;
    if (!began || !day) {
      const [now, today] = [new Date(), bangkokDay(Date.now())];
      const total = reach === 'all' ? (await this.source.upTo(ledger, today)).total : null;
      return { began: now, cursor: today, done: 0, total };
    }
    const rows = await this.readDay(ledger, day, began);
    const cursor =
      reach === 'all' ? await this.dayBefore(ledger, day, rows) : this.dayWithin(pass, day, began);
    return cursor
      ? { cursor, done: pass.done + rows }
      : { asOf: began, began: null, cursor: null, done: pass.done + rows };
  }

  private async readDay(ledger: Ledger, day: string, since: Date): Promise<number> {
    const where = { ledger, day: new Date(day), asOf: { gte: since } };
    const read = await this.db.ledgerDay.findFirst({ where, select: { rows: true } });
    if (read) return read.rows;
    const asOf = new Date();
    const rows = await this.source.wholeDay(ledger, day, asOf, this.stopping.signal);
    await this.store.replaceDay(ledger, day, rows, asOf);
    return rows.length;
  }

  /** After an empty day it jumps to the next that has rows, there or here. */
  private async dayBefore(ledger: Ledger, day: string, rows: number): Promise<string | undefined> {
    if (rows > 0) return addDays(day, -1);
    const [{ latestDay }, kept] = await Promise.all([
      this.source.upTo(ledger, addDays(day, -1)),
      this.db.ledgerDay.aggregate({
        where: { ledger, day: { lt: new Date(day) }, rows: { gt: 0 } },
        _max: { day: true },
      }),
    ]);
    return [latestDay, kept._max.day?.toISOString().slice(0, 10)]
      .filter((one) => one !== undefined)
      .sort()
      .at(-1);
  }

  /** A short walk also goes back to where its last one began, so that no stop of the workers leaves a gap. */
  private dayWithin({ reach, asOf, createdAt }: LedgerPass, day: string, began: Date): string | undefined {
    const usual = addDays(bangkokDay(began), reach === 'today' ? 0 : 1 - this.settings.recentDays);
    return day > usual || day > bangkokDay(asOf ?? createdAt) ? addDays(day, -1) : undefined;
  }
}

const everyPass = REACHES.flatMap((reach) => ledgerNames.map((ledger) => ({ ledger, reach })));
