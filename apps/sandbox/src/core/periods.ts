import { addDays, startOfDay, startOfNextDay } from '@talad/thai';
import type { Seeding } from './feature';

/** The first and last second of a made-up run of days, which may be past, present or to come. */
export function madeUpPeriod({ random, today }: Seeding): [start: string, end: string] {
  const first = addDays(today, random.between(-110, 25));
  const last = addDays(first, random.pick([6, 13, 29, 44, 59]));
  return [startOfDay(first).toISOString(), new Date(startOfNextDay(last).getTime() - 1000).toISOString()];
}

export const occasions = 'ต้นเดือน กลางเดือน สิ้นเดือน ร้านใหม่ ลูกค้าประจำ เปิดเทอม หน้าฝน วันหยุดยาว ตุนของ สุดสัปดาห์'.split(
  ' ',
);
