import { and, eq, lte } from "drizzle-orm";
import { dbNow, readClock } from "../../platform/database/clock.ts";
import type { Deps } from "../../platform/deps.ts";
import type { DueJob } from "../../platform/due-work.ts";
import { endVote } from "../disputes/end-vote.ts";
import { bets } from "../tables.ts";
import { type LockedBet, record } from "./locked-bet.ts";
import { remindCreator, remindVoters } from "./reminders.ts";
import { cancelAndRefund, finalize } from "./settlement.ts";

const BATCH = 100;

function takeDueStep(locked: LockedBet): Promise<void> {
  const { bet, now } = locked;
  if (bet.status === "disputed" && bet.dispute)
    return now < new Date(bet.dispute.endsAt) ? remindVoters(locked, bet.dispute) : endVote(locked, bet.dispute);
  if (bet.status === "resolved") return finalize(locked);
  if (bet.status === "active") return record(locked, { kind: "closed" }, { status: "pending", closedAt: bet.deadline });
  if (bet.participantCount > 0 && now < bet.refundAt) return remindCreator(locked);
  return cancelAndRefund(locked, { cause: bet.participantCount === 0 ? "nobody_joined" : "never_ruled" });
}

/** Takes every step that time has made due, however long the server was away. */
export async function catchUp(locked: LockedBet): Promise<void> {
  while (locked.bet.dueAt && locked.bet.dueAt <= locked.now) await takeDueStep(locked);
}

/** False when another replica, or a person's own call, has the bet: either will catch it up. */
function advance(deps: Deps, betId: string): Promise<boolean> {
  return deps.db.transaction(async (tx) => {
    const [bet] = await tx
      .select()
      .from(bets)
      .where(and(eq(bets.id, betId), lte(bets.dueAt, dbNow)))
      .for("no key update", { skipLocked: true });
    if (bet) await catchUp({ tx, deps, bet, now: await readClock(tx) });
    return bet !== undefined;
  });
}

export const betClocks: DueJob = {
  name: "bet clocks",
  everyMs: 500,
  async run(deps) {
    const failures: unknown[] = [];
    for (let more = true; more; ) {
      const due = await deps.db
        .select({ id: bets.id })
        .from(bets)
        .where(lte(bets.dueAt, dbNow))
        .orderBy(bets.dueAt)
        .limit(BATCH);
      let advanced = 0;
      for (const { id } of due) {
        // One bet that cannot be settled must not hold up the others.
        advanced += Number(await advance(deps, id).catch((error: unknown) => !failures.push(error)));
        // The embedded database never yields by itself, and requests would wait out a whole backlog.
        await new Promise(setImmediate);
      }
      more = due.length === BATCH && advanced > 0;
    }
    if (failures.length > 0) throw failures[0];
  },
};
