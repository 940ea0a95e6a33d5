import { HOUR_MS, MINUTE_MS } from "../../api/contract/durations.ts";

const EVENING_HOUR = 20;
const ROUNDING_MS = 5 * MINUTE_MS;

/** Without a maximum, browsers take six digits for the year, and typing runs on instead of reaching the hour. */
export const LATEST_TIME = "9999-12-31T23:59";

export const localTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A moment as a `datetime-local` field holds it, in the viewer's zone. */
export function toLocalField(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

/** Whole days are counted on the calendar, so that 8 pm is still 8 pm after the clocks change. */
function evening(now: number, daysAhead: number): number {
  const date = new Date(now);
  date.setDate(date.getDate() + daysAhead);
  return date.setHours(EVENING_HOUR, 0, 0, 0);
}

export function deadlinePresets(now: number): { label: string; value: string }[] {
  const roundedNow = Math.ceil(now / ROUNDING_MS) * ROUNDING_MS;
  const isEarlyEnough = evening(now, 0) - roundedNow > HOUR_MS;
  const presets = {
    "1 hour": roundedNow + HOUR_MS,
    ...(isEarlyEnough && { Tonight: evening(now, 0) }),
    Tomorrow: evening(now, 1),
    "1 week": evening(now, 7),
  };
  return Object.entries(presets).map(([label, at]) => ({ label, value: toLocalField(at) }));
}
