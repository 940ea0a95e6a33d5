import type { BetResult } from "../../contract/kinds/kind.ts";
import { type Asked, isSameResult } from "../../contract/kinds/kinds.ts";
import type { Verdict } from "../../contract/schemas/disputes.ts";
import type { StoredDispute, StoredTallyRow } from "../tables.ts";

export interface Ballot {
  /** Null says that nobody won. */
  vote: BetResult | null;
  /** Whether the voter would be among the winners if this were the result. */
  winsBy(result: BetResult): boolean;
}

/** Adds a ballot, in place of the voter's `earlier` vote if they had cast one. A tie that is new gets a row. */
export function withBallot(
  tally: readonly StoredTallyRow[],
  { vote, winsBy }: Ballot,
  earlier?: Ballot["vote"],
): StoredTallyRow[] {
  const hasRow = tally.some(({ option }) => isSameResult(option, vote));
  const rows = hasRow ? tally : tally.toSpliced(-1, 0, { option: vote, votes: 0, impartialVotes: 0 });
  return rows.map(({ option, votes, impartialVotes }) => {
    const change = Number(isSameResult(option, vote)) - Number(isSameResult(option, earlier));
    const isImpartial = option === null || !winsBy(option);
    return { option, votes: votes + change, impartialVotes: impartialVotes + (isImpartial ? change : 0) };
  });
}

/** The results that every ballot names: each option if there are any, the ruling and the claim. */
export function resultsOnBallot(bet: Asked, ruling: BetResult, claim: BetResult | null): BetResult[] {
  const results = [...(bet.terms.outcomes ?? []).keys(), ruling, claim ?? ruling];
  return results.filter((result, place) => results.findIndex((each) => isSameResult(each, result)) === place);
}

/** A row for each result that can be voted for, then one for none. */
export function tallyOf(results: readonly BetResult[], ballots: readonly Ballot[]): StoredTallyRow[] {
  const empty = [...results, null].map((option) => ({ option, votes: 0, impartialVotes: 0 }));
  return ballots.reduce((tally, ballot) => withBallot(tally, ballot), empty);
}

export const votesIn = (tally: readonly StoredTallyRow[]): number => tally.reduce((sum, { votes }) => sum + votes, 0);

/**
 * The ruling needs half of the votes, and another result more. It must not rest on its own winners alone, unless two
 * or more of them agree and at most one player does not. A judge, or a creator who does not play, always votes, and has nothing to
 * gain, so winners alone never outvote one.
 */
export function verdictOf({
  ruledOption,
  tally,
  creatorPlays,
}: Pick<StoredDispute, "ruledOption" | "tally" | "creatorPlays">): { verdict: Verdict; option: BetResult | null } {
  const cast = votesIn(tally);
  for (const { option, votes, impartialVotes } of tally) {
    const outvotesLonePlayer = creatorPlays && votes >= 2 && cast - votes <= 1;
    if (option === null || (impartialVotes === 0 && !outvotesLonePlayer)) continue;
    if (isSameResult(option, ruledOption) && votes * 2 >= cast) return { verdict: "upheld", option };
    if (votes * 2 > cast) return { verdict: "overturned", option };
  }
  return { verdict: "refunded", option: null };
}
