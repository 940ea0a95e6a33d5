import { eq } from "drizzle-orm";
import type { Db } from "../../platform/database/database.ts";
import { statusAt } from "../lifecycle/status-and-times.ts";
import { type BetFacts, betFacts } from "../queries/facts.ts";
import { bets } from "../tables.ts";

/** Whether a bet's link lets a newcomer into a site that is by invitation. A link that is published invites nobody. */
export const invitesNewcomers = ({ bet, now, group }: BetFacts): boolean =>
  statusAt(bet, now) === "active" && bet.visibility !== "public" && !group?.isPublic;

/** The same for the bet with this share code. False if there is none. */
export async function isBetInvitation(db: Db, shareCode: string): Promise<boolean> {
  const [facts] = await db.select(betFacts).from(bets).where(eq(bets.shareCode, shareCode));
  return facts !== undefined && invitesNewcomers(facts);
}
