import { and, eq, lte, ne } from "drizzle-orm";
import { dbNow, readClock } from "../../platform/database/clock.ts";
import type { Deps } from "../../platform/deps.ts";
import type { DueJob } from "../../platform/due-work.ts";
import { endVote } from "../disputes/end-vote.ts";
import { bets, participants, type StoredDispute } from "../tables.ts";
import { type LockedBet, notifyPlayers, recordChange } from "./locked-bet.ts";
import { cancelAndRefund, finalize } from "./settlement.ts";
import { hasNothingToRule, rulerOf } from "./status-and-times.ts";

const BETS_PER_BATCH = 100;

/** It records the present moment, not the one that was due, so that after downtime only one reminder goes out. */
async function remindRuler(locked: LockedBet): Promise<void> {
  await recordChange(locked, { kind: "reminded" }, { remindedAt: locked.now });
  await notifyPlayers(locked, "needs_ruling", { to: [rulerOf(locked.bet)] });
}

async function remindVoters(locked: LockedBet, { creatorAnswered }: StoredDispute): Promise<void> {
  const { tx, bet, now } = locked;
  const silent = await tx
    .select({ userId: participants.userId })
    .from(participants)
    .where(and(eq(participants.betId, bet.id), eq(participants.voted, false), ne(participants.userId, rulerOf(bet))));
  await recordChange(locked, { kind: "voters_reminded" }, { remindedAt: now });
  const to = [...silent.map(({ userId }) => userId), ...(creatorAnswered ? [] : [rulerOf(bet)])];
  await notifyPlayers(locked, "vote_needed", { to });
}

function takeDueStep(locked: LockedBet): Promise<void> {
  const { bet, now } = locked;
  if (bet.status === "disputed" && bet.dispute)
    return now < new Date(bet.dispute.endsAt) ? remindVoters(locked, bet.dispute) : endVote(locked, bet.dispute);
  if (bet.status === "resolved") return finalize(locked);
  if (bet.status === "active")
    return recordChange(locked, { kind: "closed" }, { status: "pending", closedAt: bet.deadline });
  if (hasNothingToRule(bet)) return cancelAndRefund(locked, { cause: "nobody_joined" });
  return now < bet.refundAt ? remindRuler(locked) : cancelAndRefund(locked, { cause: "never_ruled" });
}

/** Takes every step that time has made due, however long the server was away. */
export async function applyDueSteps(locked: LockedBet): Promise<void> {
  while (locked.bet.dueAt && locked.bet.dueAt <= locked.now) await takeDueStep(locked);
}

/** False when another replica, or a person's own call, has the bet: either will apply what is due. */
function advance(deps: Deps, betId: string): Promise<boolean> {
  return deps.db.transaction(async (tx) => {
    const [bet] = await tx
      .select()
      .from(bets)
      .where(and(eq(bets.id, betId), lte(bets.dueAt, dbNow)))
      .for("no key update", { skipLocked: true });
    if (bet) await applyDueSteps({ tx, deps, bet, now: await readClock(tx) });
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
        .limit(BETS_PER_BATCH);
      let advanced = 0;
      for (const { id } of due) {
        // One bet that cannot be settled must not hold up the others.
        advanced += Number(await advance(deps, id).catch((error: unknown) => !failures.push(error)));
        // The embedded database never yields by itself, and requests would wait out a whole backlog.
        await new Promise(setImmediate);
      }
      more = due.length === BETS_PER_BATCH && advanced > 0;
    }
    if (failures.length > 0) throw failures[0];
  },
};
