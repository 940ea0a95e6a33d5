import { expect, test } from "vitest";
import { returnPath } from "./use-return-path.ts";

const read = (next: string) => returnPath(new URLSearchParams({ next }));

test.each(["/wallet", "/b/abc?pick=1", "/wallet/add-funds?amount=5.26&next=%2Fbet%2Fx%3Fpick%3D0", "/bet/x#players"])(
  "%s is a page to return to",
  (next) => expect(read(next)).toBe(next),
);

test.each([
  "",
  "wallet",
  "https://elsewhere.invalid/",
  "//elsewhere.invalid",
  "/\\elsewhere.invalid",
  "/\t/elsewhere.invalid",
  "/.//elsewhere.invalid",
  "//",
  "javascript:void 0",
])("%j is not on this site", (next) => expect(read(next)).toBeNull());

test.each(["/login", "/signup?next=/wallet", "/LOGIN/"])("%s is refused, since returning to it would loop", (next) =>
  expect(read(next)).toBeNull(),
);
