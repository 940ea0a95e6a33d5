import { and, gt, lte, type SQL, sql } from "drizzle-orm";
import { betsChangedIn, type Period, shifted, syncWithBetChanges } from "../bets/queries/recent-changes.ts";
import { bets } from "../bets/tables.ts";
import { HOUR_MS } from "../contract/durations.ts";
import type { Bet } from "../contract/schemas/bets.ts";
import type { LeasedCard } from "../contract/schemas/chat.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";

export const REMINDER_LEAD_MS = HOUR_MS;
/** A card younger than this at the deadline is still on everyone's screen. */
export const LONG_RUNNING_MS = 6 * REMINDER_LEAD_MS;

/** What a channel should have been told of a bet in this state. The key changes only when there is something new to tell. */
export function announcementFor(bet: Bet, postedAt: Date, now: Date): LeasedCard["announce"] {
  const deadline = Date.parse(bet.deadline);
  if (bet.dispute?.verdict) return { kind: "verdict", key: "verdict" };
  if (bet.status === "disputed") return { kind: "dispute", key: "dispute" };
  if (bet.status === "resolved") return { kind: "result", key: `result.${Date.parse(bet.resolvedAt ?? "")}` };
  if (bet.status === "cancelled" && bet.participantCount > 0) return { kind: "cancelled", key: "cancelled" };
  const isClosing =
    bet.status === "active" &&
    deadline - now.getTime() <= REMINDER_LEAD_MS &&
    deadline - postedAt.getTime() >= LONG_RUNNING_MS;
  return isClosing ? { kind: "closing_soon", key: `closing.${deadline}` } : null;
}

const milliseconds = (ms: number): SQL => sql.raw(`interval '${ms} milliseconds'`);

const needsReminder = sql`(b.status = 'active' and b.deadline > ${dbNow} and b.deadline <= ${dbNow} + ${milliseconds(REMINDER_LEAD_MS)}
  and b.deadline - c.created_at >= ${milliseconds(LONG_RUNNING_MS)}
  and c.announced is distinct from 'closing.' || (extract(epoch from b.deadline) * 1000)::bigint)`;

/** Whether the card `c` needs a redraw or an announcement. */
export const isOutdated = sql`(select b.version > c.shown_version or ${needsReminder} from bets b where b.id = c.bet_id)`;

/** An open bet is due at its deadline, so these include every bet that began its last hour. */
function betsWorthChecking(period: Period): SQL {
  const { from, to } = shifted(period, REMINDER_LEAD_MS);
  return sql`${betsChangedIn(period)} union select id from bets where ${and(gt(bets.dueAt, from), lte(bets.dueAt, to))}`;
}

/** Bots ask every second, which is too often to compare every card with its bet. */
export const flagOutdatedCards = (db: Db): Promise<void> =>
  syncWithBetChanges(db, "chat cards", (tx, period) =>
    tx.execute(sql`
      update chat_cards c set is_behind = true
      where ${period ? sql`c.bet_id = any(array(${betsWorthChecking(period)}))` : sql`not c.is_settled`}
        and not c.is_behind and ${isOutdated}`),
  );
