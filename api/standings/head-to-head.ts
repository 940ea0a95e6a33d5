import { and, desc, eq, sql } from "drizzle-orm";
import { isResult, netOfResult, withNetWinnings } from "../bets/queries/results.ts";
import { bets, participants } from "../bets/tables.ts";
import type { BetPick } from "../contract/kinds/kind.ts";
import { wordPick } from "../contract/kinds/kinds.ts";
import type { PageQuery } from "../contract/schemas/fields.ts";
import type { SharedResults } from "../contract/schemas/standings.ts";
import type { Db } from "../platform/database/database.ts";
import { offsetOf, pageOf } from "../platform/paging.ts";
import { findProfileOwner } from "./profile.ts";

interface Side {
  pick: BetPick;
  won: boolean;
  netCents: number;
}

const sideOf = (userId: string) =>
  sql<Side>`(select json_build_object('pick', pick, 'won', outcome = 'won', 'netCents', ${netOfResult})
    from participants where bet_id = bets.id and user_id = ${userId})`;

export async function listSharedResults(
  db: Db,
  viewerId: string,
  idOrUsername: string,
  query: PageQuery,
): Promise<SharedResults> {
  const { id } = await findProfileOwner(db, viewerId, idOrUsername);
  const resultsOf = (userId: string) =>
    db
      .select({ betId: participants.betId })
      .from(participants)
      .where(and(eq(participants.userId, userId), isResult));
  const shared = sql`${bets.id} in (${resultsOf(viewerId)} intersect ${resultsOf(id)}) and ${id !== viewerId}`;
  const [rows, total] = await Promise.all([
    db
      .select({ bet: bets, you: sideOf(viewerId), they: sideOf(id) })
      .from(bets)
      .where(shared)
      .orderBy(desc(bets.resolvedAt), bets.id)
      .limit(query.limit)
      .offset(offsetOf(query)),
    db.$count(bets, shared),
  ]);
  const results = rows.map(({ bet, you, they }) => {
    const present = ({ pick, ...side }: Side) => withNetWinnings({ ...side, pick: wordPick(bet, pick) });
    return {
      betId: bet.id,
      question: bet.question,
      resolvedAt: (bet.resolvedAt as Date).toISOString(),
      final: bet.finalAt !== null,
      you: present(you),
      they: present(they),
    };
  });
  return { results, ...pageOf(query, total) };
}
