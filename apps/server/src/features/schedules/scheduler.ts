import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import {
  type DayRange,
  isProblem,
  periodOfRun,
  Problem,
  runAfter,
  sameValue,
  type ScheduleFields,
  schedules,
  scheduleStopped,
} from '@talad/contract';
import { StaffDirectory } from '../../core/access/staff-directory';
import { auditable, AuditLog } from '../../core/audit/audit-log';
import { Call } from '../../core/call';
import { Database, json, type Transaction } from '../../core/database/database';
import { Jobs } from '../../core/jobs/jobs';
import { Log } from '../../core/log';
import type { Schedule as Row } from '../../generated/client';
import { Exports, permissionsToRead } from '../exports/exports';
import { Preparation } from '../payouts/preparation';
import { listsByPath, visibleTo } from '../views/saved-views';

export type StoredSchedule = Omit<Row, keyof ScheduleFields> & ScheduleFields;
type Start = (period: DayRange | null) => Promise<{ id: string }>;

@Injectable()
export class Scheduler {
  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
    private readonly exports: Exports,
    private readonly preparation: Preparation,
    private readonly staff: StaffDirectory,
    private readonly audit: AuditLog,
    private readonly log: Log,
  ) {}

  /** Every worker does this. A run belongs to the one that moves `nextRunAt` on, in the transaction that stores its job. */
  @Interval(10_000)
  async fireDue(): Promise<void> {
    const now = new Date();
    const due = await this.db.schedule.findMany({
      where: { nextRunAt: { lte: now } },
      select: { id: true, ownerId: true },
    });
    for (const { id, ownerId } of due) {
      const actor = await this.staff.active(ownerId);
      try {
        while (await this.jobs.transaction((tx) => this.fireNext(id, now, new Call({ actor }), tx)));
      } catch (error) {
        // It stays due, so the next tick tries again.
        if (!isProblem(error, 'too-many-jobs')) this.log.failure(`Schedule ${id} did not start`, error);
      }
    }
  }

  /** Checks that the caller could run this, and gives the way to start it. */
  async starterOf(schedule: ScheduleFields, call: Call, tx: Transaction): Promise<Start> {
    call.require('schedules.manage');
    if (schedule.kind === 'payouts') {
      this.preparation.check(call);
      return (period) => this.preparation.start(call, period?.to, tx);
    }
    if (!schedule.viewId) throw Problem.field('viewId', 'required');
    const view = await tx.savedView.findFirst({ where: { id: schedule.viewId, ...visibleTo(call.staff) } });
    const known = view && listsByPath.get(view.list);
    if (!known) throw new Problem('view-gone');
    const { id, list } = known;
    call.require(...permissionsToRead(list));
    if (schedule.period !== 'none' && !('from' in list.input.shape && 'to' in list.input.shape))
      throw Problem.field('period', 'no-period');
    if (schedule.roleId !== null && list.permission === 'signed-in')
      throw Problem.field('roleId', 'personal-list');

    const { name, format, language, roleId } = schedule;
    const { data } = list.export.input.safeParse({
      format,
      language,
      filters: view.filters,
      columns: view.columns,
    });
    if (!data) throw new Problem('view-gone');
    return (period) =>
      this.exports.start(
        { ...data, filters: { ...data.filters, ...period }, list: id, name, roleId },
        call,
        tx,
      );
  }

  async run(
    schedule: StoredSchedule,
    start: Start,
    { dueAt, manual, period }: { dueAt: Date; manual: boolean; period: DayRange | null },
    call: Call,
    tx: Transaction,
  ): Promise<{ id: string }> {
    const job = await start(period);
    await tx.scheduleRun.create({
      data: {
        scheduleId: schedule.id,
        dueAt,
        manual,
        periodFrom: period?.from ?? null,
        periodTo: period?.to ?? null,
        jobId: job.id,
      },
    });
    const facts = { ...period, manual, job: job.id };
    await this.audit.record(
      call,
      { action: schedules.run.audit, recordId: schedule.id, recordName: schedule.name, facts },
      tx,
    );
    return job;
  }

  /** Waits for any other change to it. */
  async locked(id: string, tx: Transaction): Promise<StoredSchedule | null> {
    await tx.$executeRaw`SELECT FROM "Schedule" WHERE id = ${id}::uuid FOR UPDATE`;
    return (await tx.schedule.findUnique({ where: { id } })) as StoredSchedule | null;
  }

  /** Says whether to look for another missed run. */
  private async fireNext(id: string, now: Date, call: Call, tx: Transaction): Promise<boolean> {
    const schedule = await this.locked(id, tx);
    if (!schedule?.nextRunAt || schedule.nextRunAt > now) return false;
    let start: Start;
    try {
      start = await this.starterOf(schedule, call, tx);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await this.stop(schedule, error, tx);
      return false;
    }

    let [dueAt, nextRunAt] = [schedule.nextRunAt, runAfter(schedule, schedule.nextRunAt)];
    const period = periodOfRun(schedule, dueAt);
    // Missed runs that would all cover one period become one.
    while (nextRunAt <= now && sameValue(periodOfRun(schedule, nextRunAt), period))
      [dueAt, nextRunAt] = [nextRunAt, runAfter(schedule, nextRunAt)];
    await tx.schedule.update({ where: { id }, data: { nextRunAt } });
    await this.run(schedule, start, { dueAt, manual: false, period }, call, tx);
    return true;
  }

  private async stop({ id, name }: StoredSchedule, cause: Problem, tx: Transaction): Promise<void> {
    const lostAccess = cause.code === 'forbidden' || cause.code === 'not-signed-in';
    const failure = lostAccess ? { ...cause.failure, code: 'owner-lost-access' as const } : cause.failure;
    await tx.schedule.update({ where: { id }, data: { nextRunAt: null, failure: json(failure) } });
    const facts = { error: auditable(failure) };
    await this.audit.record(
      new Call(),
      { action: scheduleStopped, recordId: id, recordName: name, facts },
      tx,
    );
  }
}
