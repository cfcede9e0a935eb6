import { arabicDigits } from './text';

// Thailand has kept UTC+7 since 1920, with no summer time.
const BANGKOK_OFFSET_MS = 7 * 3_600_000;
const DAY_MS = 24 * 3_600_000;
const BUDDHIST_ERA = 543;
const FIRST_BUDDHIST_YEAR = 2400;

type Instant = Date | string | number;

/** A date whose UTC fields read as the clock on a Bangkok wall. */
export function bangkokWallClock(instant: Instant): Date {
  return new Date(new Date(instant).getTime() + BANGKOK_OFFSET_MS);
}

/** YYYY-MM-DD */
export function bangkokDay(instant: Instant): string {
  return bangkokWallClock(instant).toISOString().slice(0, 10);
}

/** HH:mm */
export function bangkokTime(instant: Instant): string {
  return bangkokWallClock(instant).toISOString().slice(11, 16);
}

/** YYYY-MM-DD HH:mm:ss */
export function bangkokDateTime(instant: Instant): string {
  return bangkokWallClock(instant).toISOString().slice(0, 19).replace('T', ' ');
}

export function startOfDay(day: string): Date {
  return new Date(Date.parse(day) - BANGKOK_OFFSET_MS);
}

/** The exclusive end of a range that includes the whole of `day`. */
export function startOfNextDay(day: string): Date {
  return new Date(startOfDay(day).getTime() + DAY_MS);
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Reads a day typed year first or day first, in either era, as a Gregorian YYYY-MM-DD. */
export function parseDay(typed: string): string | null {
  const text = arabicDigits(typed).trim();
  const parts = (
    /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/.exec(text) ??
    /^(?<day>\d\d?)[-/.](?<month>\d\d?)[-/.](?<year>\d{4})$/.exec(text)
  )?.groups;
  if (!parts) return null;
  const typedYear = Number(parts.year);
  const year = typedYear >= FIRST_BUDDHIST_YEAR ? typedYear - BUDDHIST_ERA : typedYear;
  const month = Number(parts.month) - 1;
  const date = new Date(Date.UTC(year, month, Number(parts.day)));
  const exists = year >= 1900 && date.getUTCMonth() === month && date.getUTCDate() === Number(parts.day);
  return exists ? date.toISOString().slice(0, 10) : null;
}
