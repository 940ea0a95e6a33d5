import { expect, test } from "vitest";
import { shorten } from "./fit-text.ts";

test("a label is shortened between characters, never inside one", () => {
  expect(shorten("👨‍👩‍👧‍👦".repeat(3), 25)).toBe(`${"👨‍👩‍👧‍👦".repeat(2)}…`);
  expect(shorten("Short", 5)).toBe("Short");
});
