import { and, eq, lte, type SQL, sql } from "drizzle-orm";
import { dbNow } from "../../platform/database/clock.ts";
import { rowsOf } from "../../platform/database/database.ts";
import type { DueJob } from "../../platform/due-work.ts";
import { canJoin, hasJoined } from "../access.ts";
import { bets } from "../tables.ts";
import { type LockedBet, lockBet, notifyPlayers } from "./locked-bet.ts";
import { statusAt } from "./status-and-times.ts";

/** For a row of `bets`, the ids of its invitees, its opponent, and its group's members who have not muted the group. */
export const askedToPick: SQL = sql`
  select i.invitee_id as id from bet_invitations i where i.bet_id = bets.id and i.open
  union all select m.user_id from group_members m where m.group_id = bets.group_id and not m.muted
  union all select bets.opponent_id where bets.opponent_id is not null`;

/** Reminds those who were asked to pick and could still join, but have not. */
export async function remindToJoin(locked: LockedBet): Promise<void> {
  const { tx, bet, now } = locked;
  if (statusAt(bet, now) !== "active") return;
  const asked = sql`asked.id`;
  const absent = await rowsOf<{ id: string }>(
    tx,
    sql`select distinct asked.id from bets, lateral (${askedToPick}) asked
      where bets.id = ${bet.id} and not ${hasJoined(asked)} and ${canJoin(asked)}`,
  );
  await notifyPlayers(locked, "closing_soon", { actorId: bet.creatorId, to: absent.map(({ id }) => id) });
}

export const lastCalls: DueJob = {
  name: "last calls",
  everyMs: 2000,
  async run(deps, stopping) {
    const isDue = lte(bets.lastCallAt, dbNow);
    for (const { id } of await deps.db.select({ id: bets.id }).from(bets).where(isDue)) {
      if (stopping?.aborted) return;
      await deps.db.transaction(async (tx) => {
        // Nothing is updated where another replica came first, or the deadline has just been moved.
        const [due] = await tx
          .update(bets)
          .set({ lastCallAt: null })
          .where(and(eq(bets.id, id), isDue))
          .returning({ id: bets.id });
        if (due) await remindToJoin(await lockBet(tx, deps, id));
      });
    }
  },
};
