import { and, gt, lte, type SQL, sql } from "drizzle-orm";
import { betsChangedIn, type Period, shifted, syncWithBetChanges } from "../bets/queries/recent-changes.ts";
import { bets } from "../bets/tables.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";
import { LONG_RUNNING_MS, NUDGE_MS } from "./announcements.ts";

const milliseconds = (ms: number): SQL => sql.raw(`interval '${ms} milliseconds'`);

const owesNudge = sql`(b.status = 'active' and b.deadline > ${dbNow} and b.deadline <= ${dbNow} + ${milliseconds(NUDGE_MS)}
  and b.deadline - c.created_at >= ${milliseconds(LONG_RUNNING_MS)}
  and c.announced is distinct from 'closing.' || (extract(epoch from b.deadline) * 1000)::bigint)`;

/** Whether the card `c` needs a redraw or an announcement. */
export const lagsItsBet = sql`(select b.version > c.shown_version or ${owesNudge} from bets b where b.id = c.bet_id)`;

/** An open bet is due at its deadline, so these include every bet that began its last hour. */
function betsWorthChecking(period: Period): SQL {
  const { from, to } = shifted(period, NUDGE_MS);
  return sql`${betsChangedIn(period)} union select id from bets where ${and(gt(bets.dueAt, from), lte(bets.dueAt, to))}`;
}

/** Bots ask every second, which is too often to compare every card with its bet. */
export const findCardsBehind = (db: Db): Promise<void> =>
  syncWithBetChanges(db, "chat cards", (tx, period) =>
    tx.execute(sql`
      update chat_cards c set is_behind = true
      where ${period ? sql`c.bet_id = any(array(${betsWorthChecking(period)}))` : sql`not c.is_settled`}
        and not c.is_behind and ${lagsItsBet}`),
  );
