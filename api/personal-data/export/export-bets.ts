import { and, eq, sql } from "drizzle-orm";
import { toPerson } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import { statusAt } from "../../bets/lifecycle/status-and-times.ts";
import { eventsBy, pastBetIds } from "../../bets/queries/past-bets.ts";
import { betEvents, bets, participants } from "../../bets/tables.ts";
import { kindOf } from "../../contract/kinds/kinds.ts";
import { dollarsFromCents } from "../../contract/money.ts";
import type { ExportedBet } from "../../contract/schemas/personal-data.ts";
import type { Db } from "../../platform/database/database.ts";

/** Every bet that the person made or ever staked on, oldest first, with their own part in it and nobody else's. */
export async function exportBets(db: Db, userId: string, now: Date): Promise<ExportedBet[]> {
  const rows = await db
    .select({ bet: bets, creator: { id: users.id, name: users.name }, own: participants })
    .from(bets)
    .innerJoin(users, eq(users.id, bets.creatorId))
    .leftJoin(participants, and(eq(participants.betId, bets.id), eq(participants.userId, userId)))
    .where(sql`${bets.id} = any(${pastBetIds(db, userId)})`)
    .orderBy(bets.createdAt, bets.id);
  const events = await db.select().from(betEvents).where(eventsBy(db, userId)).orderBy(betEvents.version);
  const actionsIn = new Map(rows.map(({ bet }): [string, ExportedBet["ownActions"]] => [bet.id, []]));
  for (const { betId, kind, answer, createdAt } of events) {
    actionsIn.get(betId)?.push({ kind, option: answer, at: createdAt.toISOString() });
  }

  return rows.map(({ bet: { dispute, ...bet }, creator, own }) => ({
    id: bet.id,
    question: bet.question,
    description: bet.description,
    evidenceRequirement: bet.evidenceRequirement,
    options: kindOf(bet).options(bet.terms),
    stake: dollarsFromCents(bet.stakeCents),
    category: bet.category,
    visibility: bet.visibility,
    status: statusAt(bet, now),
    final: bet.finalAt !== null,
    creator: toPerson(creator),
    participantCount: bet.participantCount,
    createdAt: bet.createdAt.toISOString(),
    deadline: bet.deadline.toISOString(),
    resolveBy: bet.resolveBy.toISOString(),
    winningOption: bet.result,
    resolutionNote: bet.resolutionNote,
    cancelReason: bet.cancelReason,
    ownRulingDisputed:
      dispute && creator.id === userId ? { option: dispute.ruledOption, note: dispute.rulingNote } : null,
    ownDispute: dispute?.byId === userId ? { option: dispute.claimedOption, reason: dispute.reason } : null,
    ownPick: own && {
      option: own.pick,
      joinedAt: own.joinedAt.toISOString(),
      outcome: own.outcome,
      payout: own.payoutCents === null ? null : dollarsFromCents(own.payoutCents),
    },
    ownActions: actionsIn.get(bet.id) ?? [],
  }));
}
