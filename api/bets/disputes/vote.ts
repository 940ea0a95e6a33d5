import { and, eq, ne } from "drizzle-orm";
import { isDeleted, readPerson } from "../../accounts/people.ts";
import { type BetPick, type BetResult, isSameResult, kindOf } from "../../contract/kinds/kinds.ts";
import { bestScore } from "../../contract/payout.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import type { DisputeBody } from "../../contract/schemas/disputes.ts";
import { later } from "../../platform/database/clock.ts";
import { conflict, forbidden, invalid } from "../../platform/errors.ts";
import type { Action } from "../../platform/http/call.ts";
import { saveEvidence } from "../comments/evidence.ts";
import { changeBet } from "../lifecycle/change-bet.ts";
import {
  findParticipant,
  isParticipant,
  type LockedBet,
  notifyPlayers,
  recordChange,
} from "../lifecycle/locked-bet.ts";
import { requireRuled, requireValidResult } from "../refusals.ts";
import { type ParticipantRow, participants, type StoredDispute } from "../tables.ts";
import { endVote } from "./end-vote.ts";
import { type Ballot, tallyOf, votesIn, withBallot } from "./verdict.ts";

/** A vote, with what its voter stands to gain. Who wins by a result depends on every pick in the bet. */
async function ballotOf(
  { tx, bet }: LockedBet,
  voter: ParticipantRow | undefined,
  vote: BetResult | null,
): Promise<Ballot> {
  if (!voter) return { vote, winsBy: () => false };
  const picks = await tx
    .selectDistinct({ pick: participants.pick })
    .from(participants)
    .where(eq(participants.betId, bet.id));
  return {
    vote,
    winsBy(result) {
      const scoreOf = ({ pick }: { pick: BetPick }): number | null => kindOf(bet).score(bet.terms, pick, result);
      return scoreOf(voter) !== null && scoreOf(voter) === bestScore(picks.map(scoreOf));
    },
  };
}

async function markVote({ tx, bet }: LockedBet, userId: string, vote: BetResult | null): Promise<void> {
  await tx.update(participants).set({ voted: true, vote }).where(isParticipant(bet, userId));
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

const isCreatorDeleted = async ({ tx, bet }: LockedBet): Promise<boolean> =>
  (await readPerson(tx, bet.creatorId)).deletedAt !== null;

async function endIfAllVoted(locked: LockedBet, dispute: StoredDispute): Promise<void> {
  if (dispute.creatorAnswered && votesIn(dispute.tally) === dispute.voterCount) await endVote(locked, dispute);
}

/** After a voter has deleted their account. A creator's ruling, or their last vote, then stands as their answer. */
export async function stopWaitingForDeleted(locked: LockedBet): Promise<void> {
  const { dispute: before } = locked.bet;
  if (!before) return;
  const creatorAnswered = before.creatorAnswered || (await isCreatorDeleted(locked));
  const dispute = { ...before, creatorAnswered, voterCount: await countVoters(locked) };
  if (creatorAnswered === before.creatorAnswered && dispute.voterCount === before.voterCount) return;
  await recordChange(locked, { kind: "excused" }, { dispute });
  await endIfAllVoted(locked, dispute);
}

export function disputeResult(action: Action, idOrCode: string, body: DisputeBody): Promise<Bet> {
  const { reason, optionIndex: claim } = body;
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { tx, bet, now, deps } = locked;
    const onlyNonWinners = "Only a player who did not win can dispute its result.";
    const participant = await findParticipant(locked, actorId);
    if (!participant) throw forbidden(onlyNonWinners);
    requireValidResult(bet, claim, "optionIndex");
    requireRuled(bet);
    if (participant.outcome === "won" || bet.result === null) throw forbidden(onlyNonWinners);
    if (bet.finalAt) throw conflict("already_resolved", "This result is final, and can no longer be disputed.");
    if (participant.accepted)
      throw conflict("already_accepted", "You have accepted this result, so you cannot dispute it.");
    if (isSameResult(claim, bet.result))
      throw invalid("optionIndex", "That is the option that was ruled. Choose the one you say won, or none.");

    await saveEvidence(locked, { kind: "dispute", authorId: actorId, text: reason, result: claim }, body);
    await tx.update(participants).set({ accepted: false }).where(eq(participants.betId, bet.id));
    await markVote(locked, actorId, claim);
    const endsAt = later(now, deps.settings.voteWindowMs);
    const creator = await findParticipant(locked, bet.creatorId);
    const dispute: StoredDispute = {
      byId: actorId,
      reason,
      ruledOption: bet.result,
      rulingNote: bet.resolutionNote,
      claimedOption: claim,
      openedAt: now.toISOString(),
      endsAt: endsAt.toISOString(),
      creatorVote: bet.result,
      creatorPlays: creator !== undefined,
      creatorAnswered: await isCreatorDeleted(locked),
      voterCount: await countVoters(locked),
      tally: tallyOf(kindOf(bet).ballot(bet.terms, bet.result, claim), [
        await ballotOf(locked, creator, bet.result),
        await ballotOf(locked, participant, claim),
      ]),
    };
    await recordChange(
      locked,
      { kind: "disputed", actorId, answer: claim },
      { status: "disputed", dispute, holdUntil: endsAt, awaitingAcceptance: 0 },
    );
    await notifyPlayers(locked, "dispute", { actorId });
    await endIfAllVoted(locked, dispute);
  });
}

export function castVote(action: Action, idOrCode: string, vote: BetResult | null): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { bet } = locked;
    const isCreator = bet.creatorId === actorId;
    const participant = await findParticipant(locked, actorId);
    if (!participant && !isCreator) throw forbidden("Only this bet's players and its creator can vote.");
    requireValidResult(bet, vote, "optionIndex");
    if (!bet.dispute) throw conflict("not_disputed", "This bet is not disputed, so there is nothing to vote on.");
    if (bet.status !== "disputed") throw conflict("vote_ended", "The vote on this bet has ended.");
    const earlier = isCreator ? bet.dispute.creatorVote : participant?.voted ? participant.vote : undefined;
    // A creator who votes for their ruling again is not repeating themselves: that is their answer to the dispute.
    if (isSameResult(earlier, vote) && (!isCreator || bet.dispute.creatorAnswered)) return;

    if (!isCreator) await markVote(locked, actorId, vote);
    const answered = isCreator ? { ...bet.dispute, creatorVote: vote, creatorAnswered: true } : bet.dispute;
    const ballot = await ballotOf(locked, participant, vote);
    const dispute = { ...answered, tally: withBallot(answered.tally, ballot, earlier) };
    await recordChange(locked, { kind: "voted", actorId, answer: vote }, { dispute });
    await endIfAllVoted(locked, dispute);
  });
}
