import fc from "fast-check";
import { expect, test } from "vitest";
import { exampleBet, exampleViewer } from "../../.storybook/examples.ts";
import { previewJoin, previewRuling } from "./describe-payouts.ts";
import { choice } from "./kinds/choice.ts";
import { payoutsFor } from "./payout.ts";

/** A bet as the API shows it to the last person who joined. */
function betWith(picks: number[], stakeCents = 1000) {
  const everyone = picks.map((pick, n) => ({
    id: `usr_${n}`,
    name: `P${n}`,
    avatar: "P",
    pick,
    stake: stakeCents / 100,
  }));
  const counts = [0, 1, 2].map((id) => picks.filter((pick) => pick === id).length);
  return exampleBet({
    stake: stakeCents / 100,
    totalPot: (stakeCents * picks.length) / 100,
    options: counts.map((voteCount, id) => ({ id, text: `${id}`, voteCount })),
    optionStakes: counts.map((count) => (count * stakeCents) / 100),
    entries: everyone.filter((_, n) => n < 100 || n === picks.length - 1),
    participantCount: picks.length,
  });
}

/** What settlement pays each player, from their picks in order of joining. */
const settle = (picks, stakeCents, result) =>
  payoutsFor(picks.map((pick) => ({ stakeCents, score: choice.score({ outcomes: ["0", "1", "2"] }, pick, result) })));

const anyOption = fc.integer({ min: 0, max: 2 });
const anyPicks = fc.array(anyOption, { maxLength: 300, size: "max" });
const anyStake = fc.integer({ min: 100, max: 5000 });

test("the odd cent goes to the earliest winner", () => {
  const { named, loserCount } = previewRuling(betWith([1, 0, 1, 0, 1, 0, 1]), 0);
  expect(named.map(({ person, payoutCents }) => [person.name, payoutCents])).toEqual([
    ["P1", 2334],
    ["P3", 2333],
    ["P5", 2333],
  ]);
  expect(loserCount).toBe(4);
});

test("an option that nobody picked pays nobody", () => {
  expect(previewRuling(betWith([1, 1]), 0)).toMatchObject({ winnerCount: 0, named: [], others: { count: 0 } });
});

test("named and unnamed winners share the whole pot, however crowded the bet", () => {
  const picks = fc.array(fc.integer({ min: 0, max: 1 }), { maxLength: 300, size: "max" });
  fc.assert(
    fc.property(picks, fc.integer({ min: 100, max: 5000 }), (others, stakeCents) => {
      const preview = previewRuling(betWith([...others, 0], stakeCents), 0);
      const namedCents = preview.named.reduce((sum, winner) => sum + winner.payoutCents, 0);
      expect(namedCents + preview.others.totalCents).toBe(stakeCents * (others.length + 1));
      expect(preview.named.length + preview.others.count).toBe(preview.winnerCount);
    }),
    { seed: 7 },
  );
});

test("the preview of a ruling is what settlement pays, player by player", () => {
  fc.assert(
    fc.property(anyPicks, anyStake, anyOption, (picks, stakeCents, result) => {
      const won = settle(picks, stakeCents, result)
        .map((payout, place) => ({ ...payout, place }))
        .filter(({ outcome }) => outcome === "won");
      const { named, winnerCount } = previewRuling(betWith(picks, stakeCents), result);
      expect(winnerCount).toBe(won.length);
      expect(named.map(({ person, payoutCents }) => [person.name, payoutCents])).toEqual(
        won.filter(({ place }) => place < 100).map(({ place, payoutCents }) => [`P${place}`, payoutCents]),
      );
    }),
    { seed: 7 },
  );
});

test("the preview of a join is what settlement pays if that pick wins and nobody else joins", () => {
  fc.assert(
    fc.property(anyPicks, anyStake, anyOption, (picks, stakeCents, pick) => {
      expect(previewJoin(betWith(picks, stakeCents), pick)).toEqual({
        payoutCents: settle([...picks, pick], stakeCents, pick).at(-1).payoutCents,
        isUnopposed: picks.every((other) => other === pick),
        isAtMost: false,
      });
    }),
    { seed: 7 },
  );
});

test("a ruling is held if someone other than its author loses, or if its author plays and nobody wins", () => {
  const isHeld = (picks, option) => previewRuling({ ...betWith(picks), viewer: exampleViewer({ option }) }, 0).isHeld;
  expect(isHeld([0, 1], 0)).toBe(true);
  expect(isHeld([0, 1], null)).toBe(true);
  expect(isHeld([0, 1], 1)).toBe(false);
  expect(isHeld([1, 1], null)).toBe(false);
  expect(isHeld([1, 2], 1)).toBe(true);
  expect(isHeld([1], 1)).toBe(false);
});

test("a tie is held if its author plays, even with no losers", () => {
  const preview = (option) => previewRuling({ ...betWith([0, 1]), viewer: exampleViewer({ option }) }, [0, 1]);
  expect(preview(0)).toMatchObject({ isHeld: true, holdNote: expect.stringContaining("every other player") });
  expect(preview(null).isHeld).toBe(false);
});
