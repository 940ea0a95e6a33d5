import { wordCancelCause } from "../../../api/contract/describe-status.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { BetEventKind, TimelineEvent } from "../../../api/contract/schemas/timeline.ts";

/** What follows the actor's name, or a whole sentence when a clock or the vote acted. */
export function eventText({ options, cancellation }: Bet, { kind, actor, option }: TimelineEvent): string {
  const named = option === null ? "no option" : `“${options[option]?.text}”`;
  const texts: Record<BetEventKind, string> = {
    created: "created the bet",
    edited: "changed the dates or the listing",
    joined: `picked ${named}`,
    left: "undid their pick",
    closed: actor ? "closed betting" : "Betting closed at the deadline",
    reminded: "The creator was reminded to rule",
    ruled: `ruled for ${named}`,
    taken_back: "took the ruling back",
    accepted: actor ? "accepted the result" : "A former player’s loss counted as accepted",
    disputed: `disputed the ruling, backing ${named}`,
    voted: `voted for ${named}`,
    voters_reminded: "Those who had not voted were reminded",
    upheld: `The vote upheld ${named}`,
    overturned: `The vote overturned the ruling, in favour of ${named}`,
    excused: "The vote stopped waiting for a former player",
    anonymised: "Someone in this bet deleted their account",
    finalized: "The result became final",
    cancelled: actor
      ? "cancelled the bet"
      : `Cancelled: ${wordCancelCause(cancellation?.cause ?? "removed").toLowerCase()}`,
    removed: "The host erased what was written here",
  };
  return texts[kind];
}
