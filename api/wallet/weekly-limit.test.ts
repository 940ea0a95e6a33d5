import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS } from "../contract/durations.ts";
import { gainedByBeingTwo, totalOf } from "./weekly-limit.ts";

const on = (day, cents) => ({ cents, atMs: day * DAY_MS });

test.for([
  ["both took the limit in one week", [on(0, 50)], [on(6, 50)], 50],
  ["they took it a week apart", [on(0, 50)], [on(7, 50)], 0],
  ["they stayed under it together", [on(0, 20)], [on(1, 30)], 0],
  ["both took it week after week", [on(0, 50), on(7, 50)], [on(1, 50), on(8, 30)], 80],
  ["one added a lot before there was a limit", [on(0, 5000)], [on(1, 10), on(20, 50)], 10],
])("two accounts owe what one could not have added: %s", ([, one, other, owed]) => {
  expect(gainedByBeingTwo(one, other, 50)).toBe(owed);
});

test("a merge never pays out, and never takes more than either account added", () => {
  const topUps = fc.array(fc.tuple(fc.nat(30), fc.integer({ min: 1, max: 80 })).map(([day, cents]) => on(day, cents)));
  fc.assert(
    fc.property(topUps, topUps, (one, other) => {
      const gained = gainedByBeingTwo(one, other, 50);
      return gained >= 0 && gained <= Math.min(totalOf(one), totalOf(other));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
