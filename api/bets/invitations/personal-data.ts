import { eq, or, sql } from "drizzle-orm";
import { afterMerge, type Merge } from "../../accounts/personal-data.ts";
import type { Db } from "../../platform/database/database.ts";
import { hint } from "../../platform/live/hints.ts";
import { betInvitations } from "./tables.ts";

/** Runs after friends and bets are merged, so that it can close invitations across a block or to one's own bet. */
export async function mergeInvitations(tx: Db, merge: Merge): Promise<void> {
  await tx.execute(sql`
    with gone as (delete from bet_invitations where ${merge.from} in (invitee_id, inviter_id) returning *)
    insert into bet_invitations (bet_id, invitee_id, inviter_id, open, created_at)
    select bet_id, ${afterMerge(merge, "invitee_id")}, ${afterMerge(merge, "inviter_id")}, open, created_at from gone
    where ${merge.into} not in (invitee_id, inviter_id)
    on conflict (bet_id, invitee_id, inviter_id) do update set open = bet_invitations.open or excluded.open`);
  await tx.execute(sql`
    update bet_invitations i set open = false where open and ${merge.into} in (invitee_id, inviter_id) and (
      exists (select from bets where id = i.bet_id and creator_id = i.invitee_id)
      or exists (select from blocks
        where (blocker_id, blocked_id) in ((i.invitee_id, i.inviter_id), (i.inviter_id, i.invitee_id))))`);
}

export async function eraseInvitationsOf(tx: Db, userId: string): Promise<void> {
  const invitees = await tx
    .delete(betInvitations)
    .where(or(eq(betInvitations.inviteeId, userId), eq(betInvitations.inviterId, userId)))
    .returning({ id: betInvitations.inviteeId });
  await hint(tx, invitees);
}
