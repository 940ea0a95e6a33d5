import fc from "fast-check";
import { expect, test } from "vitest";
import { payoutsFor, shareOfPot, splitPot } from "./payout.ts";

const paid = (stakes, scores) =>
  payoutsFor(stakes.map((stakeCents, place) => ({ stakeCents, score: scores[place] }))).map((each) => each.payoutCents);

test.each([
  ["two winners of three", [1000, 1000, 1000], [1, null, 1], [1500, 0, 1500]],
  ["a leftover cent", Array(7).fill(1000), [null, 1, 1, null, 1, null, null], [0, 2334, 2333, 0, 2333, 0, 0]],
  ["only winners", [1000, 1000], [1, 1], [1000, 1000]],
  ["no winner", [1000, 500], [null, null], [1000, 500]],
  ["unequal stakes", [100, 300, 4000], [1, 1, null], [1100, 3300, 0]],
  ["the best of several scores", [500, 500, 500], [-3, 0, -1], [0, 1500, 0]],
])("the pot is split for %s", (_name, stakes, scores, payouts) => {
  expect(paid(stakes, scores)).toEqual(payouts);
});

test("payouts add up to the pot, and only a loser gets less than their stake", () => {
  const stake = fc.record({
    stakeCents: fc.integer({ min: 100, max: 5000 }),
    score: fc.option(fc.integer({ min: -2, max: 2 })),
  });
  const sum = (amounts) => amounts.reduce((total, cents) => total + cents, 0);
  fc.assert(
    fc.property(fc.array(stake, { maxLength: 60 }), (stakes) => {
      const payouts = payoutsFor(stakes);
      expect(sum(payouts.map((each) => each.payoutCents))).toBe(sum(stakes.map((each) => each.stakeCents)));
      for (const [place, { outcome, payoutCents }] of payouts.entries()) {
        expect(payoutCents >= stakes[place].stakeCents).toBe(outcome !== "lost");
      }
    }),
    { seed: 1 },
  );
});

test("equal shares add up to the pot, differ by a cent at most, and favour the earliest", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 100, max: 5000 }),
      fc.integer({ min: 1, max: 200 }),
      fc.nat(200),
      (stake, winners, losers) => {
        const shares = splitPot(stake * (winners + losers), Array(winners).fill(stake));
        expect(shares.reduce((sum, share) => sum + share)).toBe(stake * (winners + losers));
        expect(shares[0] - shares.at(-1)).toBeLessThanOrEqual(1);
        expect(shares).toEqual(shares.toSorted((a, b) => b - a));
        expect(shareOfPot(stake * (winners + losers), stake, stake * winners)).toBe(shares.at(-1));
      },
    ),
    { seed: 1999, numRuns: 500 },
  );
});
