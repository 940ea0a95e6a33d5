import { type OptionRow, optionRows } from "./describe-rows.ts";
import { formatDollars } from "./money.ts";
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
export function votePrompt({ viewer, creator }: Bet): string {
  if (!viewer?.canVote) return `Only the players and ${creator.name} can vote.`;
  if (!viewer.voteNeeded) return "Your vote is counted.";
  return viewer.isCreator
    ? "Your ruling counts as your vote. Stand by it, or change your mind."
    : "You have not voted.";
}

/** A row for each option and one for none, counting votes and marking the viewer's. */
export function tallyRows({ options, viewer }: Bet, { tally }: Dispute): OptionRow[] {
  const noneId = options.length;
  const counts = tally.map(({ option, votes }) => ({
    id: option ?? noneId,
    text: options[option ?? noneId]?.text ?? NO_OPTION,
    voteCount: votes,
  }));
  return optionRows(counts, { pick: viewer?.vote && (viewer.vote.option ?? noneId) });
}

/** The ruling counts as its author's vote, but the vote still waits for them to answer the dispute. */
export const votersAwaited = ({ voterCount, votesCast, creatorAnswered }: Dispute): number =>
  voterCount - votesCast + (creatorAnswered ? 0 : 1);

/** Why a tally gives the outcome that it does. */
export function tallyReason(
  { options }: Pick<Bet, "options">,
  { tally, votesCast, ruledOption, outlook }: Dispute,
): string {
  const carried = options[outlook.option ?? -1];
  if (carried) {
    const share = outlook.verdict === "upheld" ? "at least" : "more than";
    const refund = carried.voteCount === 0 ? " Nobody picked it, so every stake goes back." : "";
    const backing = tally.some(({ option, impartialVotes }) => option === outlook.option && impartialVotes > 0)
      ? "with backing from someone who does not win by it"
      : "and one player alone cannot block two or more who agree";
    return `“${carried.text}” has ${share} half of the votes, ${backing}.${refund}`;
  }
  const leader = tally.find(({ option, votes }) => votes * 2 > votesCast - (option === ruledOption.id ? 1 : 0));
  if (!leader) return "No option has enough of the votes.";
  return leader.option === null
    ? "Most votes say that no option won."
    : `“${options[leader.option]?.text}” has enough votes, but only from people who win by it.`;
}

/** Every way to vote, with what the viewer gets if it carries. */
export function ballotChoices(bet: Bet): { value: number | null; text: string; note: string }[] {
  const pick = bet.viewer?.option ?? null;
  const options = bet.options.map(({ id, text, voteCount }) => {
    const yours = id === pick ? "You would win" : `You would lose your ${formatDollars(bet.stake)}`;
    const backed = pick === null ? "Those who picked it would share the pot" : yours;
    const meaning = voteCount === 0 ? "Nobody picked this, so everyone would be refunded" : backed;
    return { value: id, text, note: id === bet.winningOption?.id ? `The ruling · ${meaning}` : meaning };
  });
  return [...options, { value: null, text: NO_OPTION, note: "Everyone would be refunded" }];
}

/** What it takes to win a vote on this bet, for someone who is about to dispute or vote. */
export function verdictRule({ participants, participantCount, creator }: Bet): string {
  // In a crowd not everyone is named, so the creator may be playing unseen.
  const creatorMayPlay = participantCount > participants.length || participants.some(({ id }) => id === creator.id);
  const exception = creatorMayPlay ? ", unless two or more agree and at most one player votes against them" : "";
  return (
    "The ruling stands with at least half of the votes cast, and another option wins with more than half. " +
    `One of those votes must come from someone who does not win by it${exception}. Otherwise everyone is refunded.`
  );
}
