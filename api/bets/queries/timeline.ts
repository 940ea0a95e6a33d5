import { desc, eq } from "drizzle-orm";
import { toPerson } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import type { PageQuery } from "../../contract/schemas/fields.ts";
import type { Timeline } from "../../contract/schemas/timeline.ts";
import type { Db } from "../../platform/database/database.ts";
import { offsetOf, pageOf } from "../../platform/paging.ts";
import { requireReadableBetId } from "../access.ts";
import { betEvents } from "../tables.ts";

export async function readTimeline(db: Db, viewerId: string, idOrCode: string, query: PageQuery): Promise<Timeline> {
  const ofBet = eq(betEvents.betId, await requireReadableBetId(db, viewerId, idOrCode));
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
    option: event.answer,
    at: event.createdAt.toISOString(),
  }));
  return { events, ...pageOf(query, total) };
}
