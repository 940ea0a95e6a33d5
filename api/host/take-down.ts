import { eq } from "drizzle-orm";
import { changeProfile, lockPerson } from "../accounts/people.ts";
import { removeFilesWithoutRows } from "../bets/comments/pictures/store.ts";
import { comments } from "../bets/comments/tables.ts";
import { lockBet } from "../bets/lifecycle/locked-bet.ts";
import { takeDown } from "../bets/lifecycle/take-down.ts";
import type { BetRow } from "../bets/tables.ts";
import { reopenCardsOf } from "../chat/cards.ts";
import type { Deps } from "../platform/deps.ts";
import { randomCode } from "../platform/ids.ts";
import { hint } from "../platform/live/hints.ts";
import { type HostId, logAction } from "./log.ts";
import { reports } from "./tables.ts";

interface TakenDown {
  /** As it was before. */
  bet: BetRow;
  outcome: Awaited<ReturnType<typeof takeDown>>;
  /** How many chat cards the bots will redraw. */
  cards: number;
}

export async function takeDownBet(deps: Deps, hostId: HostId, betId: string): Promise<TakenDown> {
  const takenDown = await deps.db.transaction(async (tx) => {
    const locked = await lockBet(tx, deps, betId);
    const { bet } = locked;
    const outcome = await takeDown(locked);
    await tx.delete(reports).where(eq(reports.betId, betId));
    if (outcome !== "was_down") await logAction(tx, hostId, "bet_taken_down", { personId: bet.creatorId, betId });
    return { bet, outcome, cards: await reopenCardsOf(tx, [betId]) };
  });
  await removeFilesWithoutRows(deps);
  return takenDown;
}

/** Its pictures and reports are deleted with it. */
export async function takeDownComment(deps: Deps, hostId: string, commentId: string): Promise<void> {
  await deps.db.transaction(async (tx) => {
    const [erased] = await tx.delete(comments).where(eq(comments.id, commentId)).returning();
    if (!erased) return;
    await logAction(tx, hostId, "comment_taken_down", { personId: erased.authorId, betId: erased.betId });
    await hint(tx, [erased.betId]);
  });
  await removeFilesWithoutRows(deps);
}

/** The username goes too, since it is usually made from the name. Its owner is told, and may choose others. */
export const takeDownName = (deps: Deps, hostId: string, personId: string): Promise<void> =>
  deps.db.transaction(async (tx) => {
    await lockPerson(tx, personId);
    const closed = await tx.delete(reports).where(eq(reports.personId, personId)).returning();
    if (closed.length === 0) return;
    await changeProfile(tx, personId, { name: "Unnamed player", username: `unnamed${randomCode(8).toLowerCase()}` });
    await deps.notify(tx, { kind: "name_removed", to: [personId] });
    await logAction(tx, hostId, "name_taken_down", { personId });
  });
