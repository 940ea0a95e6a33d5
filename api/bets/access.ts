import { type SQL, sql } from "drizzle-orm";
import { areFriends } from "../friends/relations.ts";
import { bets } from "./tables.ts";

/** Bets that a person made or joined. */
export const involving = (userId: string): SQL =>
  sql`${bets.id} in (select id from bets where creator_id = ${userId}
    union select bet_id from participants where user_id = ${userId})`;

/**
 * Bets that may appear in this person's lists and searches. Reading one by its link needs no such test.
 * The cheapest tests come first: the last two can cost a look-up in a large table for each bet.
 */
export const findableBy = (userId: string): SQL =>
  sql`(${bets.visibility} = 'public' or ${bets.creatorId} = ${userId}
    or (${bets.visibility} = 'friends' and ${areFriends(userId, bets.creatorId)})
    or exists (select from participants p where p.bet_id = ${bets.id} and p.user_id = ${userId})
    or exists (select from bet_invitations i where i.bet_id = ${bets.id} and i.invitee_id = ${userId} and i.open))`;
