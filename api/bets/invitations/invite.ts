import { and, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import { isActiveUser } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import type { InvitationOutcome } from "../../contract/schemas/invitations.ts";
import { areFriends, eitherBlocked } from "../../friends/relations.ts";
import { rowsOf } from "../../platform/database/database.ts";
import { forbidden } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { claimKey, recordEffect } from "../../platform/idempotency.ts";
import { hint } from "../../platform/live/hints.ts";
import { canJoin, madeOrJoinedBy, requireReadableBetId } from "../access.ts";
import { type LockedBet, lockBetAs, notifyPlayers } from "../lifecycle/locked-bet.ts";
import { statusAt } from "../lifecycle/status-and-times.ts";
import { bettingClosed } from "../refusals.ts";
import { bets } from "../tables.ts";
import { betInvitations } from "./tables.ts";

/** Whether the row of `users` made or joined the row of `bets`. */
export const isInBet = sql<boolean>`(${bets.creatorId} = ${users.id}
  or exists (select from participants p where p.bet_id = ${bets.id} and p.user_id = ${users.id}))`;

export const isKnownTo = (userId: string): SQL =>
  sql`(${areFriends(userId, users.id)} or exists (select from bets where ${madeOrJoinedBy(userId)} and ${isInBet}))`;

/** Whether the row of `users` has had an invitation from this inviter to the row of `bets`, even one now closed. */
export const wasInvitedBy = (inviterId: string): SQL<boolean> => sql`exists (select from bet_invitations i
  where i.bet_id = ${bets.id} and i.invitee_id = ${users.id} and i.inviter_id = ${inviterId})`;

/**
 * Returns what became of each person, in the order given. `unavailable` is one answer for someone who is deleted,
 * suspended, or across a block from the caller or the bet's creator, so that it does not reveal a block.
 */
export async function sendInvitations(
  locked: LockedBet,
  userId: string,
  wanted: string[],
): Promise<InvitationOutcome[]> {
  const { tx } = locked;
  const people = await rowsOf<InvitationOutcome>(
    tx,
    sql`select users.id, case
          when ${isInBet} then 'joined'
          when ${wasInvitedBy(userId)} then 'already_invited'
          when ${isActiveUser} and ${canJoin(users.id)} and not ${eitherBlocked(userId, users.id)} then 'invited'
          else 'unavailable' end as outcome
        from bets, users where bets.id = ${locked.bet.id} and ${inArray(users.id, wanted)}`,
  );
  const to = people.filter(({ outcome }) => outcome === "invited").map(({ id }) => id);
  if (to.length > 0) {
    const invitations = to.map((inviteeId) => ({ betId: locked.bet.id, inviteeId, inviterId: userId }));
    await tx.insert(betInvitations).values(invitations).onConflictDoNothing();
    await notifyPlayers(locked, "invited", { actorId: userId, to });
  }
  return people.sort((one, other) => wanted.indexOf(one.id) - wanted.indexOf(other.id));
}

export async function inviteToBet(
  { deps, caller: { userId }, idempotency }: Action,
  idOrCode: string,
  userIds: string[],
): Promise<InvitationOutcome[]> {
  const wanted = [...new Set(userIds)];
  return deps.db.transaction(async (tx) => {
    // A repeat gets the first call's outcomes. Worked out again, they would say that no invitation was sent.
    const earlier = (await claimKey(tx, idempotency, ""))?.split(" ");
    if (earlier) return wanted.map((id, index) => ({ id, outcome: earlier[index] as InvitationOutcome["outcome"] }));
    const locked = await lockBetAs(tx, deps, userId, idOrCode);
    if (statusAt(locked.bet, locked.now) !== "active") throw bettingClosed();
    const known = await tx.$count(users, and(inArray(users.id, wanted), ne(users.id, userId), isKnownTo(userId)));
    if (known < wanted.length) {
      throw forbidden("You can invite friends, and people you have shared a bet with. Send anyone else the link.");
    }
    const people = await sendInvitations(locked, userId, wanted);
    await recordEffect(tx, idempotency, people.map(({ outcome }) => outcome).join(" "));
    return people;
  });
}

export async function dismissInvitations({ deps: { db }, caller }: Action, idOrCode: string): Promise<undefined> {
  const betId = await requireReadableBetId(db, caller.userId, idOrCode);
  await db
    .update(betInvitations)
    .set({ open: false })
    .where(and(eq(betInvitations.betId, betId), eq(betInvitations.inviteeId, caller.userId)));
  await db.execute(sql`update notifications set read = true
    where user_id = ${caller.userId} and kind = 'invited' and bet_id = ${betId} and not read`);
  await hint(db, [caller.userId]);
}
