import { and, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import { isActiveUser } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import { makeFriends } from "../../friends/pair.ts";
import { areFriends, eitherBlocked } from "../../friends/relations.ts";
import { type Db, rowsOf } from "../../platform/database/database.ts";
import type { Deps } from "../../platform/deps.ts";
import { forbidden } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { hint } from "../../platform/live/hints.ts";
import { involving, requireReadableBetId } from "../access.ts";
import { type LockedBet, lockBetAs, notifyPlayers } from "../lifecycle/locked-bet.ts";
import { statusAt } from "../lifecycle/status-and-times.ts";
import { bettingClosed } from "../refusals.ts";
import { bets } from "../tables.ts";
import { betInvitations } from "./tables.ts";

/** Whether the row of `users` made or joined the row of `bets`. */
export const isInBet = sql<boolean>`(${bets.creatorId} = ${users.id}
  or exists (select from participants p where p.bet_id = ${bets.id} and p.user_id = ${users.id}))`;

export const isKnownTo = (userId: string): SQL =>
  sql`(${areFriends(userId, users.id)} or exists (select from bets where ${involving(userId)} and ${isInBet}))`;

/** Silently skips people who are already in the bet or invited, deleted, suspended, or blocked either way. */
export async function sendInvitations(locked: LockedBet, userId: string, wanted: string[]): Promise<void> {
  const invited = await rowsOf<{ id: string }>(
    locked.tx,
    sql`insert into bet_invitations (bet_id, invitee_id, inviter_id)
      select bets.id, users.id, ${userId} from bets, users
      where bets.id = ${locked.bet.id} and ${inArray(users.id, wanted)}
        and ${isActiveUser} and not ${isInBet} and not ${eitherBlocked(userId, users.id)}
      on conflict do nothing returning invitee_id as id`,
  );
  await notifyPlayers(locked, "invited", { actorId: userId, to: invited.map(({ id }) => id) });
}

export async function inviteToBet(
  { deps, caller: { userId } }: Action,
  idOrCode: string,
  userIds: string[],
): Promise<undefined> {
  const wanted = [...new Set(userIds)];
  await deps.db.transaction(async (tx) => {
    const locked = await lockBetAs(tx, deps, userId, idOrCode);
    if (statusAt(locked.bet, locked.now) !== "active") throw bettingClosed();
    const known = await tx.$count(users, and(inArray(users.id, wanted), ne(users.id, userId), isKnownTo(userId)));
    if (known < wanted.length) {
      throw forbidden("You can invite friends, and people you have shared a bet with. Send anyone else the link.");
    }
    await sendInvitations(locked, userId, wanted);
  });
}

export async function dismissInvitations({ deps: { db }, caller }: Action, idOrCode: string): Promise<undefined> {
  const betId = await requireReadableBetId(db, caller.userId, idOrCode);
  await db
    .update(betInvitations)
    .set({ open: false })
    .where(and(eq(betInvitations.betId, betId), eq(betInvitations.inviteeId, caller.userId)));
  await hint(db, [caller.userId]);
}

/** Whether a person has an open invitation to the row of `bets`. */
export const isInvited = (userId: SQL): SQL<boolean> =>
  sql`exists (select from bet_invitations i where i.bet_id = bets.id and i.invitee_id = ${userId} and i.open)`;

/** Makes someone who joins a bet the friend of those who invited them to it. */
export async function befriendInviters(tx: Db, deps: Deps, betId: string, userId: string): Promise<void> {
  const inviters = await tx
    .select({ id: betInvitations.inviterId })
    .from(betInvitations)
    .where(and(eq(betInvitations.betId, betId), eq(betInvitations.inviteeId, userId), eq(betInvitations.open, true)))
    // Each pair is locked, and a fixed order keeps two joins from deadlocking.
    .orderBy(betInvitations.inviterId);
  for (const { id } of inviters) {
    if (!(await makeFriends(tx, userId, id))) continue;
    await deps.notify(tx, { kind: "friend_added", to: [id], actorId: userId });
    await deps.notify(tx, { kind: "friend_added", to: [userId], actorId: id });
  }
}
