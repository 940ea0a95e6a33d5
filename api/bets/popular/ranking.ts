import { type SQL, sql } from "drizzle-orm";
import { HOUR_MS } from "../../contract/durations.ts";
import type { Db } from "../../platform/database/database.ts";
import type { DueJob } from "../../platform/due-work.ts";
import { betsChangedIn, type Period, shifted, syncWithBetChanges } from "../queries/recent-changes.ts";
import { countRecentJoins, TRENDING_HOURS, unruledPublic } from "./sort-and-filter.ts";

/** A score moves when its bet changes, and again when a join stops being recent. */
const betsToScore = (period: Period | undefined): SQL =>
  period
    ? sql`${betsChangedIn(period)} union ${betsChangedIn(shifted(period, -TRENDING_HOURS * HOUR_MS))}`
    : sql`select id from bets where ${unruledPublic} union select bet_id from popular_leaders`;

/** It writes only the scores that differ. `is true` keeps the planner from walking every public bet. */
const score = (period: Period | undefined): SQL => sql`
  with wanted (id) as (${betsToScore(period)}),
  scored as materialized (
    select id, category, created_at, stake_cents, participant_count, ${countRecentJoins} as recent_joins
    from bets where id = any(array(table wanted)) and (${unruledPublic}) is true
  ), dropped as (
    delete from popular_leaders where bet_id = any(array(table wanted except select id from scored))
  )
  insert into popular_leaders (bet_id, category, created_at, stake_cents, participant_count, recent_joins)
  table scored
  except select bet_id, category, created_at, stake_cents, participant_count, recent_joins
    from popular_leaders where bet_id = any(array(select id from scored))
  on conflict (bet_id) do update set category = excluded.category,
    participant_count = excluded.participant_count, recent_joins = excluded.recent_joins`;

export const rankPopularBets = (db: Db): Promise<void> =>
  syncWithBetChanges(db, "popular", (tx, period) => tx.execute(score(period)));

export const popularRanking: DueJob = {
  name: "rank popular bets",
  everyMs: 60_000,
  run: ({ db }) => rankPopularBets(db),
};
