import fc from "fast-check";
import { expect, test } from "vitest";
import { centsFromDollars, depositFee, formatCents, readAmount } from "./money.ts";

const seeded = { seed: 1999, numRuns: 500 };

test.each([
  ["10", 1000],
  ["19.99", 1999],
  ["$1,000", 100_000],
  ["7,50", 750],
  ["7,5", 750],
  [" 7,50 $ ", 750],
  [".5", 50],
  ["5.", 500],
  ["1,000.50", 100_050],
  ["1.000,50", 100_050],
  ["1 000,50", 100_050],
  ["1\u202f000", 100_000],
  ["1'000.05", 100_005],
  ["US$ 12", 1200],
  ["5 bucks", 500],
  ["１２", 1200],
  ["007", 700],
])("%j reads as %i cents", (typed, cents) => {
  expect(readAmount(typed)).toEqual({ ok: true, cents });
});

test.each([
  ["", /Enter/],
  ["1.000", /two ways/],
  ["0,500", /two decimals/],
  ["10.0001", /two decimals/],
  ["-5", /negative/],
  ["€5", /dollars/],
  ["1e3", /not an amount/],
  ["1,00,0", /not an amount/],
  ["1.2.3", /not an amount/],
  ["5 50", /not an amount/],
  ["9".repeat(20), /too large/],
])("%j is refused with its cause", (typed, cause) => {
  expect(readAmount(typed)).toEqual({ ok: false, error: expect.stringMatching(cause) });
});

test("every whole number of cents survives the wire and the screen", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 2_000_000_000 }), (cents) => {
      expect(centsFromDollars(JSON.parse(JSON.stringify(cents / 100)))).toEqual({ ok: true, cents });
      expect(readAmount(formatCents(cents))).toEqual({ ok: true, cents });
    }),
    seeded,
  );
});

test.each([10.005, 0.1 + 0.2, 1e-7, 1e21])("%d dollars is refused, not rounded", (dollars) => {
  expect(centsFromDollars(dollars).ok).toBe(false);
});

test("the fee is 5%, rounded half up", () => {
  expect([1999, 10, 9, 30, 1_000_000].map(depositFee)).toEqual([100, 1, 0, 2, 50_000]);
});
