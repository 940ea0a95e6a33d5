import { and, desc, gt, type SQL } from "drizzle-orm";
import { later, readClock } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import { tooManyCalls } from "../../platform/http/rate-limits.ts";
import type { comments, pictures } from "./tables.ts";

interface RateLimit {
  max: number;
  withinMs: number;
  what: string;
}

/** Counts the user's stored rows, so the limit holds across replicas and restarts. */
export async function enforceRateLimit(
  db: Db,
  table: typeof comments | typeof pictures,
  own: SQL,
  { max, withinMs, what }: RateLimit,
): Promise<void> {
  const since = later(await readClock(db), -withinMs);
  const [oldest] = await db
    .select({ at: table.createdAt })
    .from(table)
    .where(and(own, gt(table.createdAt, since)))
    .orderBy(desc(table.createdAt))
    .limit(1)
    .offset(max - 1);
  if (oldest) throw tooManyCalls(what, oldest.at.getTime() - since.getTime());
}
