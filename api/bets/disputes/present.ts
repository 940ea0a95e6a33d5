import { toPerson } from "../../accounts/people.ts";
import type { BetResult } from "../../contract/kinds/kind.ts";
import { optionIndexOf, optionIndexOrNull, wordResult } from "../../contract/kinds/kinds.ts";
import type { BetViewer } from "../../contract/schemas/bets.ts";
import type { Dispute } from "../../contract/schemas/disputes.ts";
import type { BetRow, ParticipantRow } from "../tables.ts";
import { verdictOf, votesIn } from "./verdict.ts";

/** A vote for a tie has no index, or it would be taken for a vote for its first option. */
const toVote = (bet: BetRow, result: BetResult | null): NonNullable<BetViewer["vote"]> => ({
  result,
  option: Array.isArray(result) ? -1 : optionIndexOrNull(bet, result),
});

/** `disputerName` is null for a signed-out reader, who gets neither the name nor the reason. */
export function toDispute(bet: BetRow, disputerName: string | null): Dispute | null {
  const { dispute, verdict } = bet;
  if (!dispute) return null;
  const named = (result: BetResult): Dispute["ruledOption"] => ({
    id: optionIndexOf(bet, result),
    text: wordResult(bet, result),
  });
  // A vote that has ended keeps its verdict, even if the rules would decide it otherwise today.
  const outlook = verdict ? { verdict, option: bet.result } : verdictOf(dispute);
  return {
    by: disputerName === null ? null : toPerson({ id: dispute.byId, name: disputerName }),
    reason: disputerName === null ? null : dispute.reason,
    ruling: dispute.ruledOption,
    ruledOption: named(dispute.ruledOption),
    rulingNote: dispute.rulingNote,
    claim: dispute.claimedOption,
    claimedOption: dispute.claimedOption === null ? null : named(dispute.claimedOption),
    openedAt: dispute.openedAt,
    endsAt: dispute.endsAt,
    voterCount: dispute.voterCount,
    votesCast: votesIn(dispute.tally),
    creatorAnswered: dispute.creatorAnswered,
    tally: dispute.tally.map(({ option, ...counts }) => ({ ...toVote(bet, option), ...counts })),
    outlook: { verdict: outlook.verdict, result: outlook.option, option: optionIndexOrNull(bet, outlook.option) },
    verdict,
  };
}

export function toVoter(
  bet: BetRow,
  now: Date,
  isRuler: boolean,
  own: Pick<ParticipantRow, "voted" | "vote"> | null | undefined,
): Pick<BetViewer, "canVote" | "voteNeeded" | "vote"> {
  const { dispute, status } = bet;
  if (!dispute || !(isRuler || own)) return { canVote: false, voteNeeded: false, vote: null };
  const canVote = status === "disputed" && now < new Date(dispute.endsAt);
  if (isRuler)
    return { canVote, voteNeeded: canVote && !dispute.creatorAnswered, vote: toVote(bet, dispute.creatorVote) };
  return { canVote, voteNeeded: canVote && !own?.voted, vote: own?.voted ? toVote(bet, own.vote) : null };
}
