import { type SQL, sql } from "drizzle-orm";
import { betsChangedIn, type Period, syncWithBetChanges } from "../bets/queries/recent-changes.ts";
import { DAY_MS } from "../contract/durations.ts";
import { later, readClock } from "../platform/database/clock.ts";
import { type Db, rowsOf } from "../platform/database/database.ts";
import type { DueJob } from "../platform/due-work.ts";
import { type NewNotification, notifyEach } from "./notify.ts";

/**
 * Marks each changed bet's new players as told of, and selects a notification for its creator that names the latest.
 * A challenge has a notification of its own. A creator who is being deleted or merged is left for the next run.
 */
const takeNewJoins = (period: Period): SQL => sql`
  with fresh as materialized (
    select b.id as bet_id, b.creator_id as user_id, joins.*
    from bets b left join notified_joins told on told.bet_id = b.id, lateral (
      select (array_agg(p.user_id order by p.place desc))[1] as actor_id, count(*)::int - 1 as other_actors,
        max(p.place) as place
      from participants p where p.bet_id = b.id and p.place > coalesce(told.place, 0) and p.user_id <> b.creator_id) joins
    where b.id = any(array(select distinct bet_id from (${betsChangedIn(period)}) changed))
      and (b.status in ('active', 'pending')) is true and b.challenge is null and joins.place is not null),
  taken as (
    select * from fresh where user_id = any(array(
      select id from users where id in (select user_id from fresh) for key share skip locked))),
  marked as (
    insert into notified_joins (bet_id, place) select bet_id, place from taken
    on conflict (bet_id) do update set place = excluded.place)
  select user_id, actor_id, bet_id, other_actors from taken`;

/** An older join is no longer news. */
async function lastDay(db: Db): Promise<Period> {
  const now = await readClock(db);
  return { from: later(now, -DAY_MS), to: now };
}

/** Joining is the one hot write, so it notifies nobody itself. This finds the joins in the bets' events afterwards. */
export const joinNotifications: DueJob = {
  name: "notify creators of joins",
  everyMs: 5000,
  run: ({ db, settings }) =>
    syncWithBetChanges(db, "joins", async (tx, period) => {
      const notices = await rowsOf<NewNotification>(tx, takeNewJoins(period ?? (await lastDay(tx))));
      await notifyEach(settings, tx, "joined", notices);
    }),
};
