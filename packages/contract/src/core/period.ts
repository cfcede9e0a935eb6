import { addDays, bangkokDay } from '@talad/thai';
import * as z from 'zod';
import { both } from './bilingual';
import { day, oneOf } from './fields';
import { column } from './list';

// Coupons, promotions and campaigns each run from a first to a last Bangkok day.

export const periodStates = {
  upcoming: both('Upcoming', 'ยังไม่เริ่ม'),
  running: both('Running', 'กำลังใช้งาน'),
  ended: both('Ended', 'สิ้นสุดแล้ว'),
};
export type PeriodState = keyof typeof periodStates;
export const periodState = oneOf(periodStates);

export const periodRow = { start: z.string().nullable(), end: z.string().nullable() };
export const periodFields = { start: day, end: day };
export const periodColumns = {
  start: column('First day', 'วันเริ่มต้น', { sortable: true }),
  end: column('Last day', 'วันสิ้นสุด', { sortable: true }),
};
export const periodStateColumn = column('State', 'สถานะ', { values: periodStates });

export function withPeriodState<Row extends Record<'start' | 'end', string | null>>(
  row: Row,
  today = bangkokDay(Date.now()),
): Row & { state: PeriodState | null } {
  const { start, end } = row;
  if (!start || !end) return { ...row, state: null };
  return { ...row, state: end < today ? 'ended' : start > today ? 'upcoming' : 'running' };
}

export function withPeriodStates<Row extends Record<'start' | 'end', string | null>>(
  rows: Row[],
): (Row & { state: PeriodState | null })[] {
  const today = bangkokDay(Date.now());
  return rows.map((row) => withPeriodState(row, today));
}

const MOST_DAYS_AHEAD = 5 * 366;

/** For something new: it must not be over already, and a mistyped year must not make it last for decades. */
export function checkNewPeriod(
  { start, end }: Record<'start' | 'end', string>,
  context: z.RefinementCtx,
): void {
  if (!day.safeParse(start).success || !day.safeParse(end).success) return;
  const today = bangkokDay(Date.now());
  const refuse = (message: string): void => context.addIssue({ code: 'custom', path: ['end'], message });
  if (end < start) refuse('before-start');
  else if (end < today) refuse('already-over');
  else if (end > addDays(today, MOST_DAYS_AHEAD)) refuse('too-far-ahead');
}
