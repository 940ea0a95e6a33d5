import { desc, eq } from "drizzle-orm";
import { toPerson } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import type { PageQuery } from "../../contract/schemas/fields.ts";
import type { Timeline } from "../../contract/schemas/timeline.ts";
import type { Db } from "../../platform/database/database.ts";
import { offsetOf, pageOf } from "../../platform/paging.ts";
import { betNamed } from "../lifecycle/locked-bet.ts";
import { noSuchBet } from "../refusals.ts";
import { betEvents, bets } from "../tables.ts";

export async function readTimeline(db: Db, idOrCode: string, query: PageQuery): Promise<Timeline> {
  const [bet] = await db.select({ id: bets.id }).from(bets).where(betNamed(idOrCode));
  if (!bet) throw noSuchBet();
  const ofBet = eq(betEvents.betId, bet.id);
  const [rows, total] = await Promise.all([
    db
      .select({ event: betEvents, actor: { id: users.id, name: users.name } })
      .from(betEvents)
      .leftJoin(users, eq(users.id, betEvents.actorId))
      .where(ofBet)
      .orderBy(desc(betEvents.version))
      .limit(query.limit)
      .offset(offsetOf(query)),
    db.$count(betEvents, ofBet),
  ]);
  const events = rows.map(({ event, actor }) => ({
    version: event.version,
    kind: event.kind,
    actor: actor && toPerson(actor),
    option: event.optionIndex,
    at: event.createdAt.toISOString(),
  }));
  return { events, ...pageOf(query, total) };
}
