import { and, eq, ne } from "drizzle-orm";
import { participants, type StoredDispute } from "../tables.ts";
import { type LockedBet, record } from "./locked-bet.ts";
import { notifyPlayers } from "./notify-players.ts";

/** Noting the present moment, and not the one that was due, makes one reminder stand for all that were missed. */
export async function remindCreator(locked: LockedBet): Promise<void> {
  await record(locked, { kind: "reminded" }, { remindedAt: locked.now });
  await notifyPlayers(locked, "needs_ruling", { to: [locked.bet.creatorId] });
}

export async function remindVoters(locked: LockedBet, { creatorAnswered }: StoredDispute): Promise<void> {
  const { tx, bet, now } = locked;
  const silent = await tx
    .select({ userId: participants.userId })
    .from(participants)
    .where(and(eq(participants.betId, bet.id), eq(participants.voted, false), ne(participants.userId, bet.creatorId)));
  await record(locked, { kind: "voters_reminded" }, { remindedAt: now });
  const to = [...silent.map(({ userId }) => userId), ...(creatorAnswered ? [] : [bet.creatorId])];
  await notifyPlayers(locked, "vote_needed", { to });
}
