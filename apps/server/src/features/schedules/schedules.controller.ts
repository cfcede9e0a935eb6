import { Controller } from '@nestjs/common';
import {
  ADMIN_ROLE,
  type Failure,
  type Input,
  type Page,
  type PageQuery,
  periodOfRun,
  Problem,
  runAfter,
  type Schedule,
  type ScheduleFields,
  type ScheduleRun,
  schedules,
} from '@talad/contract';
import { AuditLog } from '../../core/audit/audit-log';
import { changesBetween } from '../../core/audit/changes';
import type { Call } from '../../core/call';
import { Database, literally, Prisma, type Transaction } from '../../core/database/database';
import { Serves } from '../../core/http/serves';
import { Jobs } from '../../core/jobs/jobs';
import { pageArguments } from '../../core/lists/local-list';
import { mergeEdit } from '../../core/upstream/merge-edit';
import { found } from '../../core/upstream/upstream-writes';
import type { Job, Schedule as Row } from '../../generated/client';
import { Scheduler, type StoredSchedule } from './scheduler';

const MAX_SCHEDULES = 100;
const TIMING = ['cadence', 'weekday', 'monthDay', 'time'];

type ById = { id: string };

@Controller()
export class SchedulesController {
  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
    private readonly scheduler: Scheduler,
    private readonly audit: AuditLog,
  ) {}

  /** Everyone's, so that one which stopped when its owner left is still seen. */
  @Serves(schedules.list)
  async list(query: PageQuery, call: Call): Promise<Page<Schedule>> {
    const where: Prisma.ScheduleWhereInput = {
      name: { contains: literally(query.q ?? ''), mode: 'insensitive' },
    };
    const [rows, total] = await Promise.all([
      this.db.schedule.findMany({ where, ...pageArguments(query, '-createdAt') }),
      this.db.schedule.count({ where }),
    ]);
    return { items: await this.described(rows, call), total };
  }

  @Serves(schedules.get)
  get({ id }: ById, call: Call): Promise<Schedule> {
    return this.read(id, call);
  }

  @Serves(schedules.runs)
  async runs(query: Input<typeof schedules.runs>): Promise<Page<ScheduleRun>> {
    const where: Prisma.ScheduleRunWhereInput = {
      scheduleId: query.scheduleId ?? Prisma.skip,
      schedule: { name: { contains: literally(query.q ?? ''), mode: 'insensitive' } },
    };
    const [rows, total] = await Promise.all([
      this.db.scheduleRun.findMany({ where, ...pageArguments(query, '-dueAt') }),
      this.db.scheduleRun.count({ where }),
    ]);
    const jobs = await this.db.job.findMany({ where: { id: { in: rows.map((run) => run.jobId) } } });
    const items = rows.map((run) => {
      const { state, done, finishedAt, failure, fileId } = jobs.find((job) => job.id === run.jobId) as Job;
      const times = { dueAt: run.dueAt.toISOString(), finishedAt: finishedAt?.toISOString() ?? null };
      return { ...run, ...times, state, rows: done, failure: failure as Failure | null, fileId };
    });
    return { items, total };
  }

  @Serves(schedules.create)
  async create(fields: ScheduleFields, call: Call): Promise<Schedule> {
    const { id: ownerId, username: owner } = call.staff;
    const id = await this.db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`schedules ${ownerId}`}))`;
      const own = await tx.schedule.findMany({ where: { ownerId }, select: { name: true } });
      if (own.length >= MAX_SCHEDULES)
        throw new Problem('too-many-saved', { values: { limit: MAX_SCHEDULES } });
      // A form sent twice would otherwise make every file twice.
      if (own.some(({ name }) => name === fields.name)) throw Problem.field('name', 'taken');
      await this.check(fields, call, tx);
      const made = await tx.schedule.create({
        data: { ...fields, ownerId, owner, nextRunAt: runAfter(fields, new Date()) },
      });
      await this.audit.record(
        call,
        { recordId: made.id, recordName: made.name, changes: changesBetween(null, fields) },
        tx,
      );
      return made.id;
    });
    return this.read(id, call);
  }

  @Serves(schedules.update)
  async update(edit: Input<typeof schedules.update>, call: Call): Promise<Schedule> {
    await this.db.$transaction(async (tx) => {
      const current = await this.own(edit.id, call, tx);
      const merged = mergeEdit<StoredSchedule>(current, edit as never);
      await this.check(merged, call, tx);
      const changes = changesBetween(current, merged);
      const retimed = current.nextRunAt && changes.some(({ field }) => TIMING.includes(field));
      const nextRunAt = retimed ? runAfter(merged, new Date()) : current.nextRunAt;
      await tx.schedule.update({
        where: { id: edit.id },
        data: { ...(edit.to as Partial<ScheduleFields>), nextRunAt },
      });
      await this.audit.record(call, { recordId: edit.id, recordName: merged.name, changes }, tx);
    });
    return this.read(edit.id, call);
  }

  @Serves(schedules.pause)
  async pause({ id }: ById, call: Call): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const { name } = await this.own(id, call, tx, { orAdmin: true });
      await tx.schedule.update({ where: { id }, data: { nextRunAt: null } });
      await this.audit.record(call, { recordId: id, recordName: name }, tx);
    });
  }

  @Serves(schedules.resume)
  async resume({ id }: ById, call: Call): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const schedule = await this.own(id, call, tx);
      await this.check(schedule, call, tx);
      const nextRunAt = schedule.nextRunAt ?? runAfter(schedule, new Date());
      await tx.schedule.update({ where: { id }, data: { nextRunAt, failure: Prisma.DbNull } });
      await this.audit.record(call, { recordId: id, recordName: schedule.name }, tx);
    });
  }

  @Serves(schedules.run)
  run({ id, repeat }: Input<typeof schedules.run>, call: Call): Promise<ById> {
    return this.jobs.transaction(async (tx) => {
      const schedule = await this.own(id, call, tx);
      const start = await this.scheduler.starterOf(schedule, call, tx);
      const dueAt = new Date();
      let period = periodOfRun(schedule, dueAt);
      if (repeat) {
        const { periodFrom: from, periodTo: to } = found(
          await tx.scheduleRun.findFirst({ where: { id: repeat, scheduleId: id } }),
        );
        period = period && from && to ? { from, to } : period;
      }
      return this.scheduler.run(schedule, start, { dueAt, manual: true, period }, call, tx);
    });
  }

  @Serves(schedules.delete)
  async delete({ id }: ById, call: Call): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const { name } = await this.own(id, call, tx, { orAdmin: true });
      await tx.schedule.delete({ where: { id } });
      await this.audit.record(call, { recordId: id, recordName: name }, tx);
    });
  }

  /** It runs as its owner, so nobody else may edit or start it: they could then approve what it prepared. */
  private async own(
    id: string,
    { staff }: Call,
    tx: Transaction,
    { orAdmin = false } = {},
  ): Promise<StoredSchedule> {
    const schedule = found(await this.scheduler.locked(id, tx));
    if (schedule.ownerId !== staff.id && !(orAdmin && staff.roleIds.includes(ADMIN_ROLE)))
      throw new Problem('forbidden');
    return schedule;
  }

  private async check(fields: ScheduleFields, call: Call, tx: Transaction): Promise<void> {
    if (fields.roleId !== null && !(await tx.role.count({ where: { id: fields.roleId } })))
      throw Problem.field('roleId', 'invalid');
    await this.scheduler.starterOf(fields, call, tx);
  }

  private async read(id: string, call: Call): Promise<Schedule> {
    return found((await this.described(await this.db.schedule.findMany({ where: { id } }), call))[0]);
  }

  private async described(rows: Row[], { staff }: Call): Promise<Schedule[]> {
    const extras = await this.db.$queryRaw<
      { id: string; view: string | null; state: Job['state'] | null; failure: Failure | null }[]
    >`
      SELECT schedule.id, view.name AS view, job.state::text, job.failure
      FROM "Schedule" schedule LEFT JOIN "SavedView" view ON view.id = schedule."viewId"
        LEFT JOIN "Job" job ON job.id = (
          SELECT "jobId" FROM "ScheduleRun" WHERE "scheduleId" = schedule.id ORDER BY "dueAt" DESC LIMIT 1)
      WHERE schedule.id = ANY(${rows.map((row) => row.id)}::uuid[])`;
    return (rows as StoredSchedule[]).map((row) => {
      const extra = extras.find(({ id }) => id === row.id);
      return {
        ...row,
        view: extra?.view ?? null,
        mine: row.ownerId === staff.id,
        state: row.nextRunAt ? 'active' : row.failure ? 'stopped' : 'paused',
        nextRunAt: row.nextRunAt?.toISOString() ?? null,
        lastRun: extra?.state ?? null,
        failure: (row.failure as Failure | null) ?? extra?.failure ?? null,
      };
    });
  }
}
