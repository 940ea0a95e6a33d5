import { winningGroups } from "./describe-picks.ts";
import { type OptionRow, optionRows } from "./describe-rows.ts";
import { ownStake, rulerOf } from "./describe-status.ts";
import type { BetResult } from "./kinds/kind.ts";
import { hasOptions, isSameResult, wordResult } from "./kinds/kinds.ts";
import type { Bet } from "./schemas/bets.ts";
import type { Dispute, Verdict } from "./schemas/disputes.ts";

const NO_OPTION = "None of these";

interface VerdictWording {
  icon: "shield" | "flag" | "undo";
  title: string;
  /** What the verdict did with the money. */
  money: string;
  /** Completes "If it ended now, …" while the vote is open. */
  outlook: string;
}

export const verdictWording: Record<Verdict, VerdictWording> = {
  upheld: {
    icon: "shield",
    title: "The ruling was upheld",
    money: "The money is released.",
    outlook: "the ruling would stand",
  },
  overturned: {
    icon: "flag",
    title: "The ruling was overturned",
    money: "The first payout was reversed.",
    outlook: "the ruling would be overturned",
  },
  refunded: {
    icon: "undo",
    title: "Everyone was refunded",
    money: "The payout was reversed.",
    outlook: "everyone would be refunded",
  },
};

/** Tells the viewer whether the vote is waiting for them. */
export function votePrompt(bet: Bet): string {
  const { viewer } = bet;
  if (!viewer?.canVote) return `Only the players and ${rulerOf(bet).name} can vote.`;
  if (!viewer.voteNeeded) return "Your vote is counted.";
  return viewer.isRuler ? "Your ruling counts as your vote. Stand by it, or change your mind." : "You have not voted.";
}

/** A row for each result on the ballot and one for none, counting votes and marking the viewer's. */
export function tallyRows(bet: Bet, { tally }: Dispute): OptionRow[] {
  const counts = tally.map(({ result, votes }, id) => ({
    id,
    text: result === null ? NO_OPTION : wordResult(bet, result),
    voteCount: votes,
  }));
  return optionRows(counts, { pick: tally.findIndex(({ result }) => isSameResult(result, bet.viewer?.vote?.result)) });
}

/** The ruling counts as its author's vote, but the vote still waits for them to answer the dispute. */
export const votersAwaited = ({ voterCount, votesCast, creatorAnswered }: Dispute): number =>
  voterCount - votesCast + (creatorAnswered ? 0 : 1);

/** Why a tally gives the outcome that it does. */
export function tallyReason(bet: Bet, { tally, votesCast, ruling, outlook }: Dispute): string {
  const carried = tally.find(({ result }) => result !== null && isSameResult(result, outlook.result));
  if (carried && outlook.result !== null) {
    const share = outlook.verdict === "upheld" ? "at least" : "more than";
    const nobody = hasOptions(bet) ? "Nobody picked it" : "No guess wins by it";
    const refund =
      !bet.pool && winningGroups(bet, outlook.result).length === 0 ? ` ${nobody}, so every stake goes back.` : "";
    const backing =
      carried.impartialVotes > 0
        ? "with backing from someone who does not win by it"
        : "and one player alone cannot block two or more who agree";
    return `“${wordResult(bet, outlook.result)}” has ${share} half of the votes, ${backing}.${refund}`;
  }
  const thing = hasOptions(bet) ? "option" : "result";
  const leader = tally.find(({ result, votes }) => votes * 2 > votesCast - Number(isSameResult(result, ruling)));
  if (!leader) return `No ${thing} has enough of the votes.`;
  return leader.result === null
    ? `Most votes say that no ${thing} won.`
    : `“${wordResult(bet, leader.result)}” has enough votes, but only from people who win by it.`;
}

export interface BallotChoice {
  /** Null says that nobody won. */
  value: BetResult | null;
  text: string;
  /** What the viewer gets if it carries. */
  note: string;
}

export function ballotChoice(bet: Bet, value: BetResult | null): BallotChoice {
  if (value === null) return { value, text: NO_OPTION, note: "Everyone would be refunded" };
  if (bet.pool) {
    const note = isSameResult(value, bet.result) ? "The ruling · The table stands" : "The table would be scored again";
    return { value, text: wordResult(bet, value), note };
  }
  const pick = bet.viewer?.pick ?? null;
  const winners = winningGroups(bet, value);
  const wins = winners.some((winner) => isSameResult(winner.pick, pick));
  const yours = wins ? "You would win" : `You would lose your ${ownStake(bet)}`;
  const [who, nobody] = hasOptions(bet) ? ["Those who picked it", "picked this"] : ["The best guesses", "wins by this"];
  const backed = pick === null ? `${who} would share the pot` : yours;
  const meaning = winners.length === 0 ? `Nobody ${nobody}, so everyone would be refunded` : backed;
  const note = isSameResult(value, bet.result) ? `The ruling · ${meaning}` : meaning;
  return { value, text: wordResult(bet, value), note };
}

/**
 * The ready ways to vote, or before a dispute to make a claim. A claim may also be any other result, and so may a vote
 * where there are options.
 */
export function ballotChoices(bet: Bet): BallotChoice[] {
  const values = bet.dispute?.tally.map(({ result }) => result) ?? [...bet.options.keys(), null];
  return values.map((value) => ballotChoice(bet, value));
}

/** What it takes to win a vote on this bet, for someone who is about to dispute or vote. */
export function verdictRule(bet: Bet): string {
  const { entries, participantCount, creator, judge } = bet;
  // In a crowd not everyone is named, so the creator may be playing unseen.
  const rulerMayPlay = !judge && (participantCount > entries.length || entries.some(({ id }) => id === creator.id));
  const exception = rulerMayPlay ? ", unless two or more agree and at most one player votes against them" : "";
  return (
    `The ruling stands with at least half of the votes cast, and another ${hasOptions(bet) ? "option" : "result"} wins with more than half. ` +
    `One of those votes must come from someone who does not win by it${exception}. Otherwise everyone is refunded.`
  );
}
