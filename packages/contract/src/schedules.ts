import { arabicDigits } from '@talad/thai';
import * as z from 'zod';
import { audited } from './core/audit-action';
import { both, language } from './core/bilingual';
import { editOf } from './core/edit';
import type { Failure } from './core/errors';
import type { Feature } from './core/feature';
import { byId, exactText, instant, oneOf, requiredText } from './core/fields';
import { column, exportFormat, list } from './core/list';
import { get, patch, post, remove } from './core/operation';
import { menuEntryOf } from './core/resource';
import { cadences, relativePeriods } from './schedule-times';

export * from './schedule-times';

export const scheduleKinds = {
  export: both('Export a saved view', 'ส่งออกมุมมองที่บันทึกไว้'),
  payouts: both('Prepare pay-outs', 'เตรียมรอบจ่าย'),
};

const states = {
  active: both('Active', 'ทำงาน'),
  paused: both('Paused', 'หยุดชั่วคราว'),
  stopped: both('Stopped', 'หยุดทำงาน'),
};

const runStates = {
  queued: both('Waiting', 'รอคิว'),
  running: both('Running', 'กำลังทำงาน'),
  done: both('Done', 'สำเร็จ'),
  failed: both('Failed', 'ล้มเหลว'),
  cancelled: both('Cancelled', 'ยกเลิกแล้ว'),
};

/** Thai writes 7.30 for 07:30. */
const time = z
  .string()
  .max(10, { abort: true })
  .overwrite((typed) => arabicDigits(typed).trim().replace('.', ':').padStart(5, '0'))
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'not-a-time');

export const scheduleFields = z.strictObject({
  name: requiredText(80),
  kind: oneOf(scheduleKinds),
  viewId: z.uuid().nullable().default(null),
  format: exportFormat.default('xlsx'),
  language: language.default('en'),
  /** For pay-outs, its end is the cut-off. */
  period: oneOf(relativePeriods).default('none'),
  roleId: exactText(100).nullable().default(null),
  cadence: oneOf(cadences),
  weekday: z.coerce.number<number | string>().int().min(1).max(7).default(1),
  monthDay: z.int().min(1).max(31).default(1),
  time,
});
export type ScheduleFields = z.infer<typeof scheduleFields>;

const failure = z.custom<Failure>().nullable();

const schedule = z.object({
  ...scheduleFields.shape,
  id: z.string(),
  view: z.string().nullable(),
  owner: z.string(),
  mine: z.boolean(),
  state: oneOf(states),
  nextRunAt: instant.nullable(),
  lastRun: oneOf(runStates).nullable(),
  /** Why it stopped, or else why its last run failed. */
  failure,
});
export type Schedule = z.infer<typeof schedule>;

const run = z.object({
  id: z.string(),
  dueAt: instant,
  manual: z.boolean(),
  periodFrom: z.string().nullable(),
  periodTo: z.string().nullable(),
  state: oneOf(runStates),
  rows: z.number(),
  finishedAt: instant.nullable(),
  failure,
  fileId: z.string().nullable(),
});
export type ScheduleRun = z.infer<typeof run>;

const permission = 'schedules.manage';

export const schedules = {
  list: list('/schedules', {
    record: 'schedule',
    title: both('Schedules', 'กำหนดการ'),
    permission,
    row: schedule,
    columns: {
      name: column('Name', 'ชื่อ', { sortable: true }),
      kind: column('Does', 'งาน', { values: scheduleKinds }),
      cadence: column('When', 'เมื่อไร', { values: cadences }),
      time: column('Time', 'เวลา', { hidden: true }),
      period: column('Period', 'ช่วงเวลา', { values: relativePeriods, hidden: true }),
      view: column('Saved view', 'มุมมอง', { hidden: true }),
      owner: column('Owner', 'เจ้าของ'),
      state: column('State', 'สถานะ', { values: states }),
      nextRunAt: column('Next run', 'รอบถัดไป', { kind: 'instant', sortable: true }),
      lastRun: column('Last run', 'รอบล่าสุด', { values: runStates }),
    },
  }),
  runs: list('/schedule-runs', {
    record: 'schedule-run',
    title: both('Schedule runs', 'ประวัติการทำงาน'),
    permission,
    row: run,
    filters: { scheduleId: z.uuid().optional() },
    columns: {
      dueAt: column('Due', 'กำหนดเวลา', { kind: 'instant' }),
      periodFrom: column('From', 'ตั้งแต่'),
      periodTo: column('To', 'ถึง'),
      rows: column('Rows', 'จำนวนแถว', { kind: 'integer' }),
      finishedAt: column('Ended', 'เสร็จเมื่อ', { kind: 'instant', hidden: true }),
      state: column('Result', 'ผลลัพธ์', { values: runStates }),
    },
  }),
  get: get('/schedules/:id', { permission, input: byId, reply: schedule }),
  create: post('/schedules', {
    permission,
    audit: audited('schedule.create', 'add the schedule', 'เพิ่มกำหนดการ'),
    input: scheduleFields,
    reply: schedule,
  }),
  update: patch('/schedules/:id', {
    permission,
    audit: audited('schedule.update', 'edit the schedule', 'แก้ไขกำหนดการ'),
    input: editOf(z.uuid(), scheduleFields),
    reply: schedule,
  }),
  pause: post('/schedules/:id/pause', {
    permission,
    audit: audited('schedule.pause', 'pause the schedule', 'พักกำหนดการ'),
    input: byId,
  }),
  resume: post('/schedules/:id/resume', {
    permission,
    audit: audited('schedule.resume', 'resume the schedule', 'เปิดกำหนดการ'),
    input: byId,
  }),
  run: post('/schedules/:id/run', {
    permission,
    audit: audited('schedule.run', 'run the schedule', 'เรียกใช้กำหนดการ'),
    /** With `repeat`, over the period of that earlier run. */
    input: byId.extend({ repeat: z.uuid().optional() }),
    reply: z.object({ id: z.string() }),
  }),
  delete: remove('/schedules/:id', {
    permission,
    audit: audited('schedule.delete', 'delete the schedule', 'ลบกำหนดการ'),
    input: byId,
  }),
};

export const scheduleStopped = audited('schedule.stop', 'stop the schedule', 'หยุดกำหนดการ');

export const scheduleFeature: Feature = {
  operations: schedules,
  actions: { scheduleStopped },
  menu: [menuEntryOf(schedules.list, { order: 168, icon: 'bell', link: '/schedules' })],
};
