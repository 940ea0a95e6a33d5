import { and, gt, lte, type SQL, sql } from "drizzle-orm";
import { betsChangedIn, type Period, shifted, syncWithBetChanges } from "../bets/queries/recent-changes.ts";
import { bets } from "../bets/tables.ts";
import { HOUR_MS } from "../contract/durations.ts";
import type { Bet } from "../contract/schemas/bets.ts";
import type { LeasedCard } from "../contract/schemas/chat.ts";
import { dbNow } from "../platform/database/clock.ts";
import type { Db } from "../platform/database/database.ts";

const REMINDER_LEAD_MS = HOUR_MS;
/** A bet that closes sooner than this after its card was posted gets no reminder, since the card is still in view. */
const LONG_RUNNING_MS = 6 * REMINDER_LEAD_MS;

/**
 * The announcement that a bet in this state calls for. Its key changes only when there is something new to announce.
 */
export function announcementFor(bet: Bet, postedAt: Date, now: Date): LeasedCard["announce"] {
  const deadline = Date.parse(bet.deadline);
  if (bet.dispute?.verdict) return { kind: "verdict", key: "verdict" };
  if (bet.status === "disputed") return { kind: "dispute", key: "dispute" };
  if (bet.status === "resolved") return { kind: "result", key: `result.${Date.parse(bet.resolvedAt ?? "")}` };
  if (bet.status === "cancelled" && (bet.participantCount > 0 || bet.repost))
    return { kind: "cancelled", key: "cancelled" };
  const isClosing =
    bet.status === "active" &&
    // A pool has a last call for each round instead.
    bet.kind !== "pool" &&
    deadline - now.getTime() <= REMINDER_LEAD_MS &&
    deadline - postedAt.getTime() >= LONG_RUNNING_MS;
  return isClosing ? { kind: "closing_soon", key: `closing.${deadline}` } : null;
}

const milliseconds = (ms: number): SQL => sql.raw(`interval '${ms} milliseconds'`);

const needsReminder = sql`(b.status = 'active' and b.kind <> 'pool'
  and b.deadline > ${dbNow} and b.deadline <= ${dbNow} + ${milliseconds(REMINDER_LEAD_MS)}
  and b.deadline - c.created_at >= ${milliseconds(LONG_RUNNING_MS)}
  and c.announced is distinct from 'closing.' || (extract(epoch from b.deadline) * 1000)::bigint)`;

/** Whether the card `c` needs a redraw or an announcement. */
export const isOutdated = sql`(select b.version > c.shown_version or ${needsReminder} from bets b where b.id = c.bet_id)`;

/** Selects bets that changed in the period or entered their last hour in it. An open bet's `due_at` is its deadline. */
function betsWorthChecking(period: Period): SQL {
  const { from, to } = shifted(period, REMINDER_LEAD_MS);
  return sql`${betsChangedIn(period)} union select id from bets where ${and(gt(bets.dueAt, from), lte(bets.dueAt, to))}`;
}

/** Flags the cards of recently changed bets. Bots poll every second, too often to compare every card with its bet. */
export const flagOutdatedCards = (db: Db): Promise<void> =>
  syncWithBetChanges(db, "chat cards", (tx, period) =>
    tx.execute(sql`
      update chat_cards c set is_behind = true
      where ${period ? sql`c.bet_id = any(array(${betsWorthChecking(period)}))` : sql`not c.is_settled`}
        and not c.is_behind and ${isOutdated}`),
  );
