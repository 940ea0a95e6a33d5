import { eq } from "drizzle-orm";
import type { NotificationKind } from "../../contract/vocabulary.ts";
import { participants } from "../tables.ts";
import type { LockedBet } from "./locked-bet.ts";

/** The participants and the creator. */
export async function everyoneIn({ tx, bet }: LockedBet): Promise<string[]> {
  const rows = await tx
    .select({ userId: participants.userId })
    .from(participants)
    .where(eq(participants.betId, bet.id));
  return [...new Set([bet.creatorId, ...rows.map(({ userId }) => userId)])];
}

/** Notifies `to`, by default everyone in the bet. Call it after the money has moved: it notes how each one came out. */
export async function notifyPlayers(
  locked: LockedBet,
  kind: NotificationKind,
  { actorId, to }: { actorId?: string; to?: string[] } = {},
): Promise<void> {
  await locked.deps.notify(locked.tx, { kind, actorId, betId: locked.bet.id, to: to ?? (await everyoneIn(locked)) });
}
