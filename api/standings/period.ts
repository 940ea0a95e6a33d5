import { DateTime } from "luxon";
import type { StandingsQuery } from "../contract/schemas/standings.ts";
import { canonicalZone } from "../platform/time-zone.ts";

export interface Period {
  from: string | null;
  to: string | null;
  timeZone: string;
  startMs: number | null;
  /** The first moment that is no longer in the period. */
  endMs: number | null;
}

/** Where the clocks change at midnight, a day may have no 00:00, or two. */
function firstMomentOf(day: string, daysLater: number, zone: string): number {
  const date = DateTime.fromISO(day, { zone: "UTC" }).plus({ days: daysLater });
  const midnights = date.setZone(zone, { keepLocalTime: true }).getPossibleOffsets();
  return Math.min(...midnights.map((midnight) => midnight.toMillis()));
}

function daysOf({ period, from, to }: Wanted, today: DateTime): Pick<Period, "from" | "to"> {
  if (from || to || period === "all") return { from: from ?? null, to: to ?? null };
  return { from: today.startOf("month").toISODate(), to: today.endOf("month").toISODate() };
}

type Wanted = Pick<StandingsQuery, "period" | "from" | "to">;

export function periodOf(wanted: Wanted, zone: string, now: Date): Period {
  const timeZone = canonicalZone(zone);
  const { from, to } = daysOf(wanted, DateTime.fromJSDate(now, { zone: timeZone }));
  return {
    from,
    to,
    timeZone: zone,
    startMs: from === null ? null : firstMomentOf(from, 0, timeZone),
    endMs: to === null ? null : firstMomentOf(to, 1, timeZone),
  };
}
