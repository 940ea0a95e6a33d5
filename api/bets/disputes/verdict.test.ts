import fc from "fast-check";
import { expect, test } from "vitest";
import { payoutsFor } from "../lifecycle/rules.ts";
import { tallyOf, verdictOf, withBallot } from "./verdict.ts";

const decide = (ruled, ballots) => verdictOf(ruled, tallyOf(3, ballots));
const option = fc.integer({ min: 0, max: 2 });
const optionOrNone = fc.option(option);
const runs = { seed: 1, numRuns: 1000 };

test.each([
  ["a referee's ruling holds a tie", "-0 11", "upheld"],
  ["a winning creator's does not", "00 11", "refunded"],
  ["unless a loser backs it", "00 11 10", "upheld"],
  ["a majority with an impartial vote overturns", "-0 11 01", "overturned"],
  ["a majority of its own winners does not", "-0 11 11", "refunded"],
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
      const stakes = [{ pick }, ...honest].map((each, id) => ({
        userId: `${id}`,
        optionIndex: each.pick,
        stakeCents: 100,
      }));
      const paid = payoutsFor(stakes, decide(ruled, [{ pick, vote: lie }, ...ballots]).option)[0].payoutCents;
      expect(paid).toBeLessThanOrEqual(Math.max(100, payoutsFor(stakes, truth)[0].payoutCents));
    }),
    runs,
  );
});

test("an option wins exactly when it has its share of the votes and one from someone it does not pay", () => {
  const anyBallots = fc.array(fc.record({ pick: optionOrNone, vote: optionOrNone }), { minLength: 2, maxLength: 8 });
  fc.assert(
    fc.property(option, option, anyBallots, (ruled, candidate, ballots) => {
      const backers = ballots.filter(({ vote }) => vote === candidate);
      const needed = candidate === ruled ? Math.ceil(ballots.length / 2) : Math.floor(ballots.length / 2) + 1;
      const carries = backers.length >= needed && backers.some(({ pick }) => pick !== candidate);
      expect(decide(ruled, ballots).option === candidate).toBe(carries);
    }),
    runs,
  );
});

test("changing a vote leaves the tally as if the first had never been cast", () => {
  const ballot = fc.record({ pick: optionOrNone, vote: optionOrNone });
  const property = fc.property(fc.array(ballot), ballot, optionOrNone, (others, changed, earlier) => {
    const before = tallyOf(3, [{ ...changed, vote: earlier }, ...others]);
    expect(withBallot(before, changed, earlier)).toEqual(tallyOf(3, [...others, changed]));
  });
  fc.assert(property, runs);
});
