import { type BetResult, isSameResult } from "../../contract/kinds/kinds.ts";
import type { Dispute, TallyRow } from "../../contract/schemas/disputes.ts";
import type { StoredDispute } from "../tables.ts";

export interface Ballot {
  /** Null says that nobody won. */
  vote: BetResult | null;
  /** Whether the voter would be among the winners if this were the result. */
  winsBy(result: BetResult): boolean;
}

/** Adds a ballot, in place of the voter's `earlier` vote if they had cast one. */
export function withBallot(tally: readonly TallyRow[], { vote, winsBy }: Ballot, earlier?: Ballot["vote"]): TallyRow[] {
  return tally.map(({ option, votes, impartialVotes }) => {
    const change = Number(isSameResult(option, vote)) - Number(isSameResult(option, earlier));
    const isImpartial = option === null || !winsBy(option);
    return { option, votes: votes + change, impartialVotes: impartialVotes + (isImpartial ? change : 0) };
  });
}

/** A row for each result that can be voted for, then one for none. */
export function tallyOf(results: readonly BetResult[], ballots: readonly Ballot[]): TallyRow[] {
  const empty = [...results, null].map((option) => ({ option, votes: 0, impartialVotes: 0 }));
  return ballots.reduce((tally, ballot) => withBallot(tally, ballot), empty);
}

export const votesIn = (tally: readonly TallyRow[]): number => tally.reduce((sum, { votes }) => sum + votes, 0);

/**
 * The ruling needs half of the votes, and another result more. It must not rest on its own winners alone, unless two
 * or more of them agree and at most one player does not. A creator who does not play always votes, and has nothing to
 * gain, so winners alone never outvote one.
 */
export function verdictOf({
  ruledOption,
  tally,
  creatorPlays,
}: Pick<StoredDispute, "ruledOption" | "tally" | "creatorPlays">): Dispute["outlook"] {
  const cast = votesIn(tally);
  for (const { option, votes, impartialVotes } of tally) {
    const outvotesLonePlayer = creatorPlays && votes >= 2 && cast - votes <= 1;
    if (option === null || (impartialVotes === 0 && !outvotesLonePlayer)) continue;
    if (isSameResult(option, ruledOption) && votes * 2 >= cast) return { verdict: "upheld", option };
    if (votes * 2 > cast) return { verdict: "overturned", option };
  }
  return { verdict: "refunded", option: null };
}
