import { and, eq, type SQL, sql } from "drizzle-orm";
import { statementOf } from "../../ledger/statement.ts";
import type { Db } from "../../platform/database/database.ts";
import { betEvents, isByOutsider } from "../tables.ts";

/**
 * An array with the id of every bet that a person made, was named in or ever staked on. The ledger remembers an undone
 * stake, and the timeline a judge who stepped down or an organiser who stepped in.
 */
export const pastBetIds = (db: Db, userId: string): SQL =>
  sql`array(select id from bets where creator_id = ${userId} or judge_id = ${userId} or opponent_id = ${userId}
    union select bet_id from bet_events where ${isByOutsider} and actor_id = ${userId}
    union select reference from ${statementOf(db, userId)})`;

/** Events have no index by actor, so they are found through the person's bets. */
export const eventsBy = (db: Db, userId: string): SQL | undefined =>
  and(sql`${betEvents.betId} = any(${pastBetIds(db, userId)})`, eq(betEvents.actorId, userId));
