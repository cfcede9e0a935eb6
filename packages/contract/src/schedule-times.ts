import { addDays, bangkokDay } from '@talad/thai';
import { both } from './core/bilingual';

export const cadences = {
  daily: both('Every day', 'ทุกวัน'),
  weekdays: both('Monday to Friday', 'จันทร์ถึงศุกร์'),
  weekly: both('Every week', 'ทุกสัปดาห์'),
  monthly: both('Every month', 'ทุกเดือน'),
};

export const relativePeriods = {
  yesterday: both('Yesterday', 'เมื่อวาน'),
  'since-last': both('The days since the run before', 'วันตั้งแต่รอบก่อน'),
  'last-week': both('Last week (Monday to Sunday)', 'สัปดาห์ที่แล้ว (จันทร์ถึงอาทิตย์)'),
  'last-month': both('Last month', 'เดือนที่แล้ว'),
  none: both('No period', 'ไม่กำหนดช่วงเวลา'),
};

export interface Timing {
  cadence: keyof typeof cadences;
  /** From 1, Monday, to 7. */
  weekday: number;
  /** A month with fewer days uses its last. */
  monthDay: number;
  /** HH:mm in Bangkok. */
  time: string;
}

/** Bangkok days, both included. */
export interface DayRange {
  from: string;
  to: string;
}

function weekdayOf(day: string): number {
  return new Date(day).getUTCDay() || 7;
}

function runsOn(day: string, { cadence, weekday, monthDay }: Timing): boolean {
  if (cadence === 'daily') return true;
  if (cadence === 'weekdays') return weekdayOf(day) <= 5;
  if (cadence === 'weekly') return weekdayOf(day) === weekday;
  const date = Number(day.slice(8));
  return date === monthDay || (date < monthDay && addDays(day, 1).endsWith('-01'));
}

export function nextWeekday(day: string): string {
  return addDays(day, weekdayOf(day) >= 5 ? 8 - weekdayOf(day) : 1);
}

export function runAfter(timing: Timing, after: Date): Date {
  for (let day = bangkokDay(after); ; day = addDays(day, 1)) {
    const at = new Date(`${day}T${timing.time}+07:00`);
    if (at > after && runsOn(day, timing)) return at;
  }
}

export function runsFrom(timing: Timing, first: Date, count: number): Date[] {
  return count > 0 ? [first, ...runsFrom(timing, runAfter(timing, first), count - 1)] : [];
}

/** Counted from when the run was due, so that a late run still covers its own days. */
export function periodOfRun(
  schedule: Timing & { period: keyof typeof relativePeriods },
  dueAt: Date,
): DayRange | null {
  const day = bangkokDay(dueAt);
  const yesterday = addDays(day, -1);
  switch (schedule.period) {
    case 'yesterday':
      return { from: yesterday, to: yesterday };
    case 'since-last': {
      let from = yesterday;
      while (!runsOn(from, schedule)) from = addDays(from, -1);
      return { from, to: yesterday };
    }
    case 'last-week':
      return { from: addDays(day, -6 - weekdayOf(day)), to: addDays(day, -weekdayOf(day)) };
    case 'last-month': {
      const to = addDays(`${day.slice(0, 8)}01`, -1);
      return { from: `${to.slice(0, 8)}01`, to };
    }
    case 'none':
      return null;
  }
}
