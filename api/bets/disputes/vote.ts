import { and, eq, ne } from "drizzle-orm";
import { isDeleted, readPerson } from "../../accounts/people.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import type { DisputeBody } from "../../contract/schemas/disputes.ts";
import { later } from "../../platform/database/clock.ts";
import { conflict, forbidden, invalid } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { saveEvidence } from "../comments/evidence.ts";
import { changeBet } from "../lifecycle/change-bet.ts";
import { findParticipant, type LockedBet, participantNamed, record } from "../lifecycle/locked-bet.ts";
import { notifyPlayers } from "../lifecycle/notify-players.ts";
import { noSuchOption, requireRuled } from "../refusals.ts";
import { type BetRow, participants, type StoredDispute } from "../tables.ts";
import { endVote } from "./end-vote.ts";
import { tallyOf, votesIn, withBallot } from "./verdict.ts";

function requireOptionOrNone(bet: BetRow, optionIndex: number | null): void {
  if (optionIndex !== null && optionIndex >= bet.options.length) throw noSuchOption("optionIndex");
}

async function markVote({ tx, bet }: LockedBet, userId: string, vote: number | null): Promise<void> {
  await tx.update(participants).set({ voted: true, vote }).where(participantNamed(bet, userId));
}

/** Someone who deleted their account without voting is no longer a voter. A vote that they did cast stays. */
async function countVoters(locked: LockedBet): Promise<number> {
  const { tx, bet } = locked;
  const creator = await findParticipant(locked, bet.creatorId);
  const { betId, userId, voted } = participants;
  const gone = await tx.$count(
    participants,
    and(eq(betId, bet.id), eq(voted, false), ne(userId, bet.creatorId), isDeleted(userId)),
  );
  return bet.participantCount + (creator ? 0 : 1) - gone;
}

const creatorIsGone = async ({ tx, bet }: LockedBet): Promise<boolean> =>
  (await readPerson(tx, bet.creatorId)).deletedAt !== null;

async function endIfAllVoted(locked: LockedBet, dispute: StoredDispute): Promise<void> {
  if (dispute.creatorAnswered && votesIn(dispute.tally) === dispute.voterCount) await endVote(locked, dispute);
}

/** After a voter has deleted their account. A creator's ruling, or their last vote, then stands as their answer. */
export async function stopWaitingForDeleted(locked: LockedBet): Promise<void> {
  const { dispute: before } = locked.bet;
  if (!before) return;
  const creatorAnswered = before.creatorAnswered || (await creatorIsGone(locked));
  const dispute = { ...before, creatorAnswered, voterCount: await countVoters(locked) };
  if (creatorAnswered === before.creatorAnswered && dispute.voterCount === before.voterCount) return;
  await record(locked, { kind: "excused" }, { dispute });
  await endIfAllVoted(locked, dispute);
}

export function disputeResult(action: Action, idOrCode: string, body: DisputeBody): Promise<Bet> {
  const { reason, optionIndex } = body;
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { tx, bet, now, deps } = locked;
    const onlyLosers = "Only someone who lost this bet can dispute its result.";
    const participant = await findParticipant(locked, actorId);
    if (!participant) throw forbidden(onlyLosers);
    requireOptionOrNone(bet, optionIndex);
    requireRuled(bet);
    if (participant.outcome !== "lost" || bet.winningOption === null) throw forbidden(onlyLosers);
    if (bet.finalAt) throw conflict("already_resolved", "This result is final, and can no longer be disputed.");
    if (participant.accepted)
      throw conflict("already_accepted", "You have accepted this result, so you cannot dispute it.");
    if (optionIndex === bet.winningOption)
      throw invalid("optionIndex", "That is the option that was ruled. Choose the one you say won, or none.");

    await saveEvidence(locked, { kind: "dispute", authorId: actorId, text: reason, optionIndex }, body);
    await tx.update(participants).set({ accepted: false }).where(eq(participants.betId, bet.id));
    await markVote(locked, actorId, optionIndex);
    const endsAt = later(now, deps.settings.voteWindowMs);
    const creator = await findParticipant(locked, bet.creatorId);
    const dispute: StoredDispute = {
      byId: actorId,
      reason,
      ruledOption: bet.winningOption,
      rulingNote: bet.resolutionNote,
      claimedOption: optionIndex,
      openedAt: now.toISOString(),
      endsAt: endsAt.toISOString(),
      creatorVote: bet.winningOption,
      creatorAnswered: await creatorIsGone(locked),
      voterCount: await countVoters(locked),
      tally: tallyOf(bet.options.length, [
        { pick: creator?.optionIndex ?? null, vote: bet.winningOption },
        { pick: participant.optionIndex, vote: optionIndex },
      ]),
    };
    await record(
      locked,
      { kind: "disputed", actorId, optionIndex },
      { status: "disputed", dispute, holdUntil: endsAt, awaitingAcceptance: 0 },
    );
    await notifyPlayers(locked, "dispute", { actorId });
    await endIfAllVoted(locked, dispute);
  });
}

export function castVote(action: Action, idOrCode: string, optionIndex: number | null): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { bet } = locked;
    const isCreator = bet.creatorId === actorId;
    const participant = await findParticipant(locked, actorId);
    if (!participant && !isCreator) throw forbidden("Only this bet's players and its creator can vote.");
    requireOptionOrNone(bet, optionIndex);
    if (!bet.dispute) throw conflict("not_disputed", "This bet is not disputed, so there is nothing to vote on.");
    if (bet.status !== "disputed") throw conflict("vote_ended", "The vote on this bet has ended.");
    const isRepeat = isCreator
      ? bet.dispute.creatorAnswered && bet.dispute.creatorVote === optionIndex
      : participant?.voted && participant.vote === optionIndex;
    if (isRepeat) return;

    if (!isCreator) await markVote(locked, actorId, optionIndex);
    const answered = isCreator ? { ...bet.dispute, creatorVote: optionIndex, creatorAnswered: true } : bet.dispute;
    const ballot = { pick: participant?.optionIndex ?? null, vote: optionIndex };
    const earlier = isCreator ? bet.dispute.creatorVote : participant?.voted ? participant.vote : undefined;
    const dispute = { ...answered, tally: withBallot(answered.tally, ballot, earlier) };
    await record(locked, { kind: "voted", actorId, optionIndex }, { dispute });
    await endIfAllVoted(locked, dispute);
  });
}
