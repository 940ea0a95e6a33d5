import { and, eq, sql } from "drizzle-orm";
import { toPerson } from "../../accounts/people.ts";
import { users } from "../../accounts/tables.ts";
import { rulerOf, statusAt } from "../../bets/lifecycle/status-and-times.ts";
import { exportPoolPicks } from "../../bets/pools/personal-data.ts";
import { eventsBy, pastBetIds } from "../../bets/queries/past-bets.ts";
import { betEvents, bets, participants } from "../../bets/tables.ts";
import type { BetResult } from "../../contract/kinds/kind.ts";
import { type Asked, optionIndexOrNull, wordResult } from "../../contract/kinds/kinds.ts";
import { dollarsFromCents } from "../../contract/money.ts";
import type { ExportedBet } from "../../contract/schemas/personal-data.ts";
import { betEventKinds } from "../../contract/schemas/timeline.ts";
import type { Db } from "../../platform/database/database.ts";

const toAnswer = (bet: Asked, answer: BetResult | null) => ({
  answer,
  text: answer === null ? null : wordResult(bet, answer),
  option: optionIndexOrNull(bet, answer),
});

/** Every bet that the person made, was named in or ever staked on, oldest first, with their own part in it and nobody else's. */
export async function exportBets(db: Db, userId: string, now: Date): Promise<ExportedBet[]> {
  const rows = await db
    .select({ bet: bets, creator: { id: users.id, name: users.name }, own: participants })
    .from(bets)
    .innerJoin(users, eq(users.id, bets.creatorId))
    .leftJoin(participants, and(eq(participants.betId, bets.id), eq(participants.userId, userId)))
    .where(sql`${bets.id} = any(${pastBetIds(db, userId)})`)
    .orderBy(bets.createdAt, bets.id);
  const events = await db.select().from(betEvents).where(eventsBy(db, userId)).orderBy(betEvents.version);
  const eventsIn = new Map(rows.map(({ bet }): [string, typeof events] => [bet.id, []]));
  for (const event of events) eventsIn.get(event.betId)?.push(event);
  const poolPicks = new Map<string, ExportedBet["ownPoolPicks"]>();
  for (const { bet } of rows) if (bet.kind === "pool") poolPicks.set(bet.id, await exportPoolPicks(db, bet.id, userId));

  return rows.map(({ bet: { dispute, ...bet }, creator, own }) => ({
    id: bet.id,
    question: bet.question,
    description: bet.description,
    evidenceRequirement: bet.evidenceRequirement,
    kind: bet.kind,
    terms: bet.terms,
    options: bet.terms.outcomes ?? [],
    stake: dollarsFromCents(bet.stakeCents),
    maxStake: bet.maxStakeCents && dollarsFromCents(bet.maxStakeCents),
    challengeStake: bet.challenge && dollarsFromCents(bet.challenge.stakeCents),
    isJudge: bet.judgeId === userId,
    isChallenged: bet.opponentId === userId,
    category: bet.category,
    visibility: bet.visibility,
    status: statusAt(bet, now),
    final: bet.finalAt !== null,
    creator: toPerson(creator),
    participantCount: bet.participantCount,
    createdAt: bet.createdAt.toISOString(),
    deadline: bet.deadline.toISOString(),
    resolveBy: bet.resolveBy.toISOString(),
    result: bet.result,
    winningOption: optionIndexOrNull(bet, bet.result),
    resolutionNote: bet.resolutionNote,
    cancelReason: bet.cancelReason,
    ownRulingDisputed:
      dispute && rulerOf(bet) === userId ? { ...toAnswer(bet, dispute.ruledOption), note: dispute.rulingNote } : null,
    ownDispute: dispute?.byId === userId ? { ...toAnswer(bet, dispute.claimedOption), reason: dispute.reason } : null,
    ownPick: own && {
      ...toAnswer(bet, own.pick),
      stake: dollarsFromCents(own.stakeCents),
      joinedAt: own.joinedAt.toISOString(),
      outcome: own.outcome,
      payout: own.payoutCents === null ? null : dollarsFromCents(own.payoutCents),
    },
    ownPoolPicks: poolPicks.get(bet.id) ?? [],
    ownActions: (eventsIn.get(bet.id) ?? []).map(({ kind, answer, createdAt }) => ({
      kind: betEventKinds.nearestFirst(kind),
      exactKind: kind,
      ...toAnswer(bet, answer),
      at: createdAt.toISOString(),
    })),
  }));
}
