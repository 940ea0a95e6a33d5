import fc from "fast-check";
import { expect, test } from "vitest";
import { limits } from "../limits.ts";
import { payoutsFor } from "../payout.ts";
import { kindNames } from "../vocabulary.ts";
import { hasOptions, pickProblem, resultProblem, scoreOf, tidyResult, wordResult } from "./kinds.ts";

const withOptions = (count) => {
  const pick = fc.nat(count - 1);
  return { terms: fc.constant({ outcomes: Array(count).fill("x") }), pick, result: fc.array(pick, { minLength: 1 }) };
};
const anyNumber = fc.oneof(
  fc.integer({ min: -9, max: 9 }).map((tenths) => tenths / 10),
  fc.bigInt({ min: 1n - 10n ** 15n, max: 10n ** 15n - 1n }).map((units) => Number(`${units}e-4`)),
);
const samples = {
  choice: withOptions(limits.maxOptions),
  list: withOptions(limits.maxListOptions),
  number: { terms: fc.record({ withoutGoingOver: fc.boolean() }), pick: anyNumber },
  date: {
    terms: fc.constant({}),
    pick: fc.nat(60).map((day) => new Date(Date.UTC(2028, 1, day)).toISOString().slice(0, 10)),
  },
  score: { terms: fc.constant({ sides: ["A", "B"] }), pick: fc.tuple(fc.nat(3), fc.nat(3)) },
};
const anyStake = fc.integer({ min: limits.minStakeCents, max: limits.maxStakeCents });
const stakeRules = {
  equal: (pick) =>
    fc.tuple(anyStake, fc.array(pick, { maxLength: 40 })).map(([cents, picks]) => picks.map((each) => [each, cents])),
  own: (pick) => fc.array(fc.tuple(pick, anyStake), { maxLength: 40 }),
  challenge: () => fc.tuple(anyStake, anyStake).map((stakes) => stakes.map((cents, side) => [side, cents])),
};
// A pool's scores come from its stored picks, so api/bets/pools/scoring.test.ts checks its payouts.
const cases = kindNames
  .filter((kind) => kind !== "pool")
  .flatMap((kind) => (hasOptions({ kind }) ? Object.keys(stakeRules) : ["equal"]).map((rule) => [kind, rule]));

test.each(cases)(
  "%s with %s stakes: payouts add up to the pot, and no winner gets less than their stake",
  (kind, rule) => {
    const { terms, pick, result = pick } = samples[kind];
    const sum = (amounts) => amounts.reduce((total, cents) => total + cents, 0);
    let won = 0;
    fc.assert(
      fc.property(terms, stakeRules[rule](pick), result, (terms, players, result) => {
        const bet = { kind, terms };
        expect(
          [resultProblem(bet, result), ...players.map(([each]) => pickProblem(bet, each))].filter(Boolean),
        ).toEqual([]);
        const payouts = payoutsFor(
          players.map(([each, stakeCents]) => ({ stakeCents, score: scoreOf(bet, each, tidyResult(bet, result)) })),
        );
        expect(sum(payouts.map(({ payoutCents }) => payoutCents))).toBe(sum(players.map(([, cents]) => cents)));
        for (const [place, { outcome, payoutCents }] of payouts.entries()) {
          if (outcome === "lost") expect(payoutCents).toBe(0);
          else expect(payoutCents).toBeGreaterThanOrEqual(players[place][1]);
          won += Number(outcome === "won");
        }
      }),
      { seed: 13, numRuns: 300 },
    );
    expect(won).toBeGreaterThan(20);
  },
);

test("two numbers equally far from the result are equally good, at any size", () => {
  const units = fc.bigInt({ min: -(10n ** 14n) * 4n, max: 10n ** 14n * 4n });
  fc.assert(
    fc.property(units, units, (middle, distance) => {
      const [below, result, above] = [middle - distance, middle, middle + distance].map((each) => Number(`${each}e-4`));
      const bet = { kind: "number", terms: {} };
      expect(scoreOf(bet, below, result)).toBe(scoreOf(bet, above, result));
    }),
    { seed: 13, numRuns: 1000 },
  );
});

test.each([
  [[2, 1], [2, 1], 3],
  [[3, 2], [2, 1], 2],
  [[3, 0], [2, 1], 1],
  [[1, 1], [1, 1], 3],
  [[0, 0], [1, 1], 1],
  [[1, 1], [2, 1], null],
  [[1, 2], [2, 1], null],
])("the prediction %j of the score %j earns %j", (pick, result, points) => {
  expect(scoreOf({ kind: "score", terms: {} }, pick, result)).toBe(points);
});

test.each([
  ["choice", { outcomes: ["A", "B", "C"] }, [0, 2], "Tie: A / C"],
  ["number", { unit: "kg" }, 1250, "1250 kg"],
  ["number", { unit: "$" }, -12500.5, "−$12,500.5"],
  ["number", { unit: "%" }, 0.0001, "0.0001%"],
  ["date", {}, "2027-03-04", "Mar 4, 2027"],
  ["score", { sides: ["Lions", "Bears"] }, [2, 1], "Lions 2–1 Bears"],
])("a %s with %j words %j as %s", (kind, terms, result, words) => {
  expect(wordResult({ kind, terms }, result)).toBe(words);
});
