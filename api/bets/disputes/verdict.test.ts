import fc from "fast-check";
import { expect, test } from "vitest";
import { payoutsFor } from "../../contract/payout.ts";
import { tallyOf, verdictOf, withBallot } from "./verdict.ts";

const ballotOf = ({ pick, vote }) => ({ vote, winsBy: (result) => result === pick });
const tally = (ballots) => tallyOf([0, 1, 2], ballots.map(ballotOf));
const decide = (ruled, ballots) =>
  verdictOf({ ruledOption: ruled, tally: tally(ballots), creatorPlays: ballots.every(({ pick }) => pick !== null) });
const paidToFirst = (picks, result) =>
  payoutsFor(picks.map((pick) => ({ stakeCents: 100, score: pick === result ? 1 : null })))[0].payoutCents;
const option = fc.integer({ min: 0, max: 2 });
const optionOrNone = fc.option(option);
const runs = { seed: 1, numRuns: 1000 };

test.each([
  ["a referee's ruling holds a tie", "-0 11", "upheld"],
  ["a winning creator's does not", "00 11", "refunded"],
  ["unless a loser backs it", "00 11 10", "upheld"],
  ["a majority with an impartial vote overturns", "-0 11 01", "overturned"],
  ["a majority of its own winners does not", "-0 11 11", "refunded"],
  ["unless they outvote a single player", "00 11 11", "overturned"],
  ["two winners hold a ruling against a single player", "00 00 11", "upheld"],
  ["but not against two", "00 00 11 11", "refunded"],
  ["nor do three overturn it against two", "00 00 11 11 11", "refunded"],
  ["half is too little to overturn", "-0 11 01 22", "refunded"],
  ["none is a vote cast", "-0 11 0-", "refunded"],
])("%s", (_, picksAndVotes, verdict) => {
  const read = (mark) => (mark === "-" ? null : Number(mark));
  const ballots = picksAndVotes.split(" ").map(([pick, vote]) => ({ pick: read(pick), vote: read(vote) }));
  expect(decide(0, ballots).verdict).toBe(verdict);
});

test("a lone liar gets at most a refund", () => {
  const others = fc.array(fc.record({ pick: option, votes: fc.boolean() }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(optionOrNone, option, option, optionOrNone, others, (truth, ruled, pick, lie, honest) => {
      const ballots = honest.filter(({ votes }) => votes).map((voter) => ({ pick: voter.pick, vote: truth }));
      const picks = [pick, ...honest.map((voter) => voter.pick)];
      const paid = paidToFirst(picks, decide(ruled, [{ pick, vote: lie }, ...ballots]).option);
      expect(paid).toBeLessThanOrEqual(Math.max(100, paidToFirst(picks, truth)));
    }),
    runs,
  );
});

test("an option wins exactly when it has its share of the votes, and either one that it does not pay or all but a player's", () => {
  const anyBallots = fc.array(fc.record({ pick: optionOrNone, vote: optionOrNone }), { minLength: 2, maxLength: 8 });
  fc.assert(
    fc.property(option, option, anyBallots, (ruled, candidate, ballots) => {
      const backers = ballots.filter(({ vote }) => vote === candidate);
      const needed = candidate === ruled ? Math.ceil(ballots.length / 2) : Math.floor(ballots.length / 2) + 1;
      const others = ballots.filter(({ vote }) => vote !== candidate);
      const outvotesLonePlayer = backers.length >= 2 && others.length <= 1 && others.every(({ pick }) => pick !== null);
      const carries =
        backers.length >= needed && (outvotesLonePlayer || backers.some(({ pick }) => pick !== candidate));
      expect(decide(ruled, ballots).option === candidate).toBe(carries);
    }),
    runs,
  );
});

test("changing a vote leaves the tally as if the first had never been cast", () => {
  const ballot = fc.record({ pick: optionOrNone, vote: optionOrNone });
  const property = fc.property(fc.array(ballot), ballot, optionOrNone, (others, changed, earlier) => {
    const before = tally([{ ...changed, vote: earlier }, ...others]);
    expect(withBallot(before, ballotOf(changed), earlier)).toEqual(tally([...others, changed]));
  });
  fc.assert(property, runs);
});
