import fc from "fast-check";
import { expect, test } from "vitest";
import { depositFee } from "../../api/contract/money.ts";
import { depositToCover, readDeposit, readWithdrawal, toInputText } from "./amount-rules.ts";

test("the suggested deposit is the smallest that covers what is needed", () => {
  const received = (cents) => cents - depositFee(cents);
  for (let needed = 1; needed <= 5000; needed += 1) {
    const deposit = depositToCover(needed);
    expect([received(deposit) >= needed, received(deposit - 1) < needed]).toEqual([true, true]);
  }
  expect(depositToCover(Number.POSITIVE_INFINITY)).toBe(1_000_000);
});

test("an amount that a chip fills in reads back as the same cents", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1e11 }),
      (cents) => readWithdrawal(toInputText(cents), cents).cents === cents,
    ),
    { seed: 1 },
  );
});

test("zero and amounts past a limit are refused with the cause", () => {
  expect(readDeposit("0.00").error).toContain("greater than 0");
  expect(readDeposit("10,000.01").error).toBe("One deposit can be at most $10,000.00.");
  expect(readWithdrawal("5,01", 500).error).toContain("You can only withdraw up to $5.00.");
});
