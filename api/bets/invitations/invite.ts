import { and, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import { isPresent } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import { areFriends, eitherBlocked } from "../../friends/relations.ts";
import { rowsOf } from "../../platform/database/database.ts";
import { forbidden } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { hint } from "../../platform/live/hints.ts";
import { involving } from "../access.ts";
import { betNamed, lockBet } from "../lifecycle/locked-bet.ts";
import { notifyPlayers } from "../lifecycle/notify-players.ts";
import { statusAt } from "../lifecycle/rules.ts";
import { bettingClosed, noSuchBet } from "../refusals.ts";
import { bets } from "../tables.ts";
import { betInvitations } from "./tables.ts";

/** Whether the row of `users` made or joined the row of `bets`. */
export const isInBet = sql<boolean>`(${bets.creatorId} = ${users.id}
  or exists (select from participants p where p.bet_id = ${bets.id} and p.user_id = ${users.id}))`;

export const isKnownTo = (userId: string): SQL =>
  sql`(${areFriends(userId, users.id)} or exists (select from bets where ${involving(userId)} and ${isInBet}))`;

/** Those who are in the bet, were invited before, have gone or are across a block are passed over, and the answer is the same. */
export async function inviteToBet(
  { deps, caller: { userId } }: Action,
  idOrCode: string,
  userIds: string[],
): Promise<undefined> {
  const wanted = [...new Set(userIds)];
  await deps.db.transaction(async (tx) => {
    const locked = await lockBet(tx, deps, idOrCode);
    if (statusAt(locked.bet, locked.now) !== "active") throw bettingClosed();
    const known = await tx.$count(users, and(inArray(users.id, wanted), ne(users.id, userId), isKnownTo(userId)));
    if (known < wanted.length) {
      throw forbidden("You can invite friends, and people you have shared a bet with. Send anyone else the link.");
    }
    const invited = await rowsOf<{ id: string }>(
      tx,
      sql`insert into bet_invitations (bet_id, invitee_id, inviter_id)
        select bets.id, users.id, ${userId} from bets, users
        where bets.id = ${locked.bet.id} and ${inArray(users.id, wanted)}
          and ${isPresent} and not ${isInBet} and not ${eitherBlocked(userId, users.id)}
        on conflict do nothing returning invitee_id as id`,
    );
    await notifyPlayers(locked, "invited", { actorId: userId, to: invited.map(({ id }) => id) });
  });
}

export async function dismissInvitations({ deps: { db }, caller }: Action, idOrCode: string): Promise<undefined> {
  const [bet] = await db.select({ id: bets.id }).from(bets).where(betNamed(idOrCode));
  if (!bet) throw noSuchBet();
  await db
    .update(betInvitations)
    .set({ open: false })
    .where(and(eq(betInvitations.betId, bet.id), eq(betInvitations.inviteeId, caller.userId)));
  await hint(db, [caller.userId]);
}
