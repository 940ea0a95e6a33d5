import { desc, eq } from "drizzle-orm";
import { toPerson } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import { optionIndexOrNull } from "../../contract/kinds/kinds.ts";
import type { PageQuery } from "../../contract/schemas/fields.ts";
import { type BetEventKind, betEventKinds, type Timeline } from "../../contract/schemas/timeline.ts";
import type { Db } from "../../platform/database/database.ts";
import { offsetOf, pageOf } from "../../platform/paging.ts";
import { readableBet } from "../access.ts";
import { noSuchBet } from "../refusals.ts";
import { betEvents, bets } from "../tables.ts";

/** On a hidden bet these never say what was picked, so a pick that was changed or undone stays its owner's secret. */
const eventsAboutPicks: BetEventKind[] = ["joined", "left", "pick_changed"];

export async function readTimeline(db: Db, viewerId: string, idOrCode: string, query: PageQuery): Promise<Timeline> {
  const [bet] = await db
    .select({ id: bets.id, kind: bets.kind, hidden: bets.hidden })
    .from(bets)
    .where(readableBet(viewerId, idOrCode));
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
  const events = rows.map(({ event, actor }) => {
    const answer = bet.hidden && eventsAboutPicks.includes(event.kind) ? null : event.answer;
    return {
      version: event.version,
      kind: betEventKinds.nearestFirst(event.kind),
      exactKind: event.kind,
      actor: actor && toPerson(actor),
      answer,
      option: optionIndexOrNull(bet, answer),
      at: event.createdAt.toISOString(),
    };
  });
  return { events, ...pageOf(query, total) };
}
