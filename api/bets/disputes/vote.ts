import { and, eq, ne } from "drizzle-orm";
import { isDeleted, readPerson } from "../../accounts/people.ts";
import type { BetResult } from "../../contract/kinds/kind.ts";
import { hasOptions, isSameResult } from "../../contract/kinds/kinds.ts";
import { isPoolAnswers } from "../../contract/kinds/pool.ts";
import { bestScore, mayObject } from "../../contract/payout.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import type { BallotBody, DisputeBody } from "../../contract/schemas/disputes.ts";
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
  playerIds,
  recordChange,
} from "../lifecycle/locked-bet.ts";
import { scorerFor } from "../lifecycle/settlement.ts";
import { rulerOf } from "../lifecycle/status-and-times.ts";
import { changedResults, readQuestions } from "../pools/questions.ts";
import { requireRuled, validResult } from "../refusals.ts";
import { type ParticipantRow, participants, type StoredDispute } from "../tables.ts";
import { endVote } from "./end-vote.ts";
import { type Ballot, resultsOnBallot, tallyOf, votesIn, withBallot } from "./verdict.ts";

/**
 * A vote, with what its voter stands to gain by each of `results`. Who wins by a result depends on every pick in the bet.
 */
async function ballotOf(
  locked: LockedBet,
  voter: ParticipantRow | undefined,
  vote: BetResult | null,
  results: (BetResult | null | undefined)[],
): Promise<Ballot> {
  if (!voter) return { vote, winsBy: () => false };
  const { userId, pick, betId } = participants;
  const players = await locked.tx.select({ userId, pick }).from(participants).where(eq(betId, locked.bet.id));
  const won: BetResult[] = [];
  for (const result of results) {
    if (result === null || result === undefined) continue;
    const scoreOf = await scorerFor(locked, result);
    if (scoreOf(voter) !== null && scoreOf(voter) === bestScore(players.map(scoreOf))) won.push(result);
  }
  return { vote, winsBy: (result) => won.some((each) => isSameResult(each, result)) };
}

/** For a pool it keeps only what differs from the results that were entered, so a vote for the ruling is `{}`. */
async function validVote(locked: LockedBet, { result, optionIndex }: BallotBody): Promise<BetResult | null> {
  const vote = validResult<BetResult | null>(locked.bet, result, ["optionIndex", optionIndex]);
  return isPoolAnswers(vote) ? changedResults(await readQuestions(locked.tx, locked.bet.id), vote, "result") : vote;
}

async function markVote({ tx, bet }: LockedBet, userId: string, vote: BetResult | null): Promise<void> {
  await tx.update(participants).set({ voted: true, vote }).where(isParticipant(bet, userId));
}

/** Someone who deleted their account without voting is no longer a voter. A vote that they did cast stays. */
async function countVoters(locked: LockedBet): Promise<number> {
  const { tx, bet } = locked;
  const ruler = await findParticipant(locked, rulerOf(bet));
  const { betId, userId, voted } = participants;
  const gone = await tx.$count(
    participants,
    and(eq(betId, bet.id), eq(voted, false), ne(userId, rulerOf(bet)), isDeleted(userId)),
  );
  return bet.participantCount + (ruler ? 0 : 1) - gone;
}

const isRulerDeleted = async ({ tx, bet }: LockedBet): Promise<boolean> =>
  (await readPerson(tx, rulerOf(bet))).deletedAt !== null;

async function endIfAllVoted(locked: LockedBet, dispute: StoredDispute): Promise<void> {
  if (dispute.creatorAnswered && votesIn(dispute.tally) === dispute.voterCount) await endVote(locked, dispute);
}

/** After a voter has deleted their account. If it was they who ruled, their ruling or last vote stands as their answer. */
export async function stopWaitingForDeleted(locked: LockedBet): Promise<void> {
  const { dispute: before } = locked.bet;
  if (!before) return;
  const creatorAnswered = before.creatorAnswered || (await isRulerDeleted(locked));
  const dispute = { ...before, creatorAnswered, voterCount: await countVoters(locked) };
  if (creatorAnswered === before.creatorAnswered && dispute.voterCount === before.voterCount) return;
  await recordChange(locked, { kind: "excused" }, { dispute });
  await endIfAllVoted(locked, dispute);
}

export function disputeResult(action: Action, idOrCode: string, body: DisputeBody): Promise<Bet> {
  const { reason } = body;
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { tx, bet, now, deps } = locked;
    const onlyNonWinners = "Only a player who did not win can dispute its result.";
    const participant = await findParticipant(locked, actorId);
    if (!participant) throw forbidden(onlyNonWinners);
    const claim = await validVote(locked, body);
    requireRuled(bet);
    if (!mayObject(bet, participant.outcome) || bet.result === null) throw forbidden(onlyNonWinners);
    if (bet.finalAt) throw conflict("already_resolved", "This result is final, and can no longer be disputed.");
    if (participant.accepted)
      throw conflict("already_accepted", "You have accepted this result, so you cannot dispute it.");
    if (isSameResult(claim, bet.result))
      throw body.optionIndex === undefined
        ? invalid("result", "That is the result that was ruled. Give the one you say is right, or none.")
        : invalid("optionIndex", "That is the option that was ruled. Choose the one you say won, or none.");

    await saveEvidence(locked, { kind: "dispute", authorId: actorId, text: reason, result: claim }, body);
    await tx.update(participants).set({ accepted: false }).where(eq(participants.betId, bet.id));
    await markVote(locked, actorId, claim);
    const endsAt = later(now, deps.settings.voteWindowMs);
    const ruler = await findParticipant(locked, rulerOf(bet));
    const dispute: StoredDispute = {
      byId: actorId,
      reason,
      ruledOption: bet.result,
      rulingNote: bet.resolutionNote,
      claimedOption: claim,
      openedAt: now.toISOString(),
      endsAt: endsAt.toISOString(),
      creatorVote: bet.result,
      creatorPlays: ruler !== undefined,
      creatorAnswered: await isRulerDeleted(locked),
      voterCount: await countVoters(locked),
      tally: tallyOf(resultsOnBallot(bet, bet.result, claim), [
        await ballotOf(locked, ruler, bet.result, [bet.result]),
        await ballotOf(locked, participant, claim, [claim]),
      ]),
    };
    await recordChange(
      locked,
      { kind: "disputed", actorId, answer: claim },
      { status: "disputed", dispute, holdUntil: endsAt, awaitingAcceptance: 0 },
    );
    await notifyPlayers(locked, "dispute", { actorId, to: [...new Set([rulerOf(bet), ...(await playerIds(locked))])] });
    await endIfAllVoted(locked, dispute);
  });
}

export function castVote(action: Action, idOrCode: string, body: BallotBody): Promise<Bet> {
  const actorId = action.caller.userId;
  return changeBet(action, idOrCode, async (locked) => {
    const { bet } = locked;
    const isRuler = rulerOf(bet) === actorId;
    const participant = await findParticipant(locked, actorId);
    if (!participant && !isRuler)
      throw forbidden(`Only this bet's players and its ${bet.judgeId ? "judge" : "creator"} can vote.`);
    const vote = await validVote(locked, body);
    if (!bet.dispute) throw conflict("not_disputed", "This bet is not disputed, so there is nothing to vote on.");
    if (bet.status !== "disputed") throw conflict("vote_ended", "The vote on this bet has ended.");
    const named = [...resultsOnBallot(bet, bet.dispute.ruledOption, bet.dispute.claimedOption), null];
    const isNamed = (result: BetResult | null): boolean => named.some((each) => isSameResult(each, result));
    if (!hasOptions(bet) && !isNamed(vote)) throw invalid("result", "Vote for the ruling, for the claim, or for none.");
    const earlier = isRuler ? bet.dispute.creatorVote : participant?.voted ? participant.vote : undefined;
    // Someone who votes for their own ruling again is not repeating themselves: that is their answer to the dispute.
    if (isSameResult(earlier, vote) && (!isRuler || bet.dispute.creatorAnswered)) return;

    if (!isRuler) await markVote(locked, actorId, vote);
    const answered = isRuler ? { ...bet.dispute, creatorVote: vote, creatorAnswered: true } : bet.dispute;
    const ballot = await ballotOf(locked, participant, vote, [vote, earlier]);
    const tally = withBallot(answered.tally, ballot, earlier).filter(
      ({ option, votes }) => votes > 0 || isNamed(option),
    );
    const dispute = { ...answered, tally };
    await recordChange(locked, { kind: "voted", actorId, answer: vote }, { dispute });
    await endIfAllVoted(locked, dispute);
  });
}
