import { toPerson } from "../../accounts/people.ts";
import { type BetResult, kindOf } from "../../contract/kinds/kinds.ts";
import type { BetViewer } from "../../contract/schemas/bets.ts";
import type { Dispute } from "../../contract/schemas/disputes.ts";
import type { BetRow, ParticipantRow } from "../tables.ts";
import { verdictOf, votesIn } from "./verdict.ts";

/** `disputerName` is null for a signed-out reader, who gets neither the name nor the reason. */
export function toDispute(
  { kind, terms, dispute, verdict, result }: BetRow,
  disputerName: string | null,
): Dispute | null {
  if (!dispute) return null;
  const named = (id: BetResult): Dispute["ruledOption"] => ({ id, text: kindOf({ kind }).wordResult(terms, id) });
  return {
    by: disputerName === null ? null : toPerson({ id: dispute.byId, name: disputerName }),
    reason: disputerName === null ? null : dispute.reason,
    ruledOption: named(dispute.ruledOption),
    rulingNote: dispute.rulingNote,
    claimedOption: dispute.claimedOption === null ? null : named(dispute.claimedOption),
    openedAt: dispute.openedAt,
    endsAt: dispute.endsAt,
    voterCount: dispute.voterCount,
    votesCast: votesIn(dispute.tally),
    creatorAnswered: dispute.creatorAnswered,
    tally: dispute.tally,
    // A vote that has ended keeps its verdict, even if the rules would decide it otherwise today.
    outlook: verdict ? { verdict, option: result } : verdictOf(dispute),
    verdict,
  };
}

export function toVoter(
  { dispute, status }: BetRow,
  now: Date,
  isCreator: boolean,
  own: Pick<ParticipantRow, "voted" | "vote"> | null | undefined,
): Pick<BetViewer, "canVote" | "voteNeeded" | "vote"> {
  if (!dispute || !(isCreator || own)) return { canVote: false, voteNeeded: false, vote: null };
  const canVote = status === "disputed" && now < new Date(dispute.endsAt);
  if (isCreator)
    return { canVote, voteNeeded: canVote && !dispute.creatorAnswered, vote: { option: dispute.creatorVote } };
  return { canVote, voteNeeded: canVote && !own?.voted, vote: own?.voted ? { option: own.vote } : null };
}
