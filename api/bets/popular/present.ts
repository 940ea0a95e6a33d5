import { formatTimeLeft } from "../../contract/durations.ts";
import { type BetPick, kindOf } from "../../contract/kinds/kinds.ts";
import { dollarsFromCents } from "../../contract/money.ts";
import type { PopularBet } from "../../contract/schemas/popular.ts";
import { tintOf } from "../../contract/tints.ts";
import { type BetFacts, outline } from "../queries/present.ts";

const HOT_JOINS = 3;

export function toPopularBet(facts: BetFacts & { recentJoins: number; viewerPick: BetPick | null }): PopularBet {
  const { resolveBy, final, winningOption, creator, ...common } = outline(facts);
  return {
    ...common,
    wagerAmount: dollarsFromCents(facts.bet.stakeCents),
    timeRemaining:
      common.status === "active" ? formatTimeLeft(facts.bet.deadline.getTime() - facts.now.getTime()) : "Closed",
    participants: facts.bet.participantCount,
    options: common.options.map(({ text }) => text),
    voteCounts: facts.bet.pickCounts,
    viewerOption: facts.viewerPick === null ? null : kindOf(facts.bet).optionOf(facts.viewerPick),
    isHot: facts.recentJoins >= HOT_JOINS,
    creator: { ...creator, color: tintOf(creator.id) },
  };
}
