import { expect, test } from "vitest";
import { rememberRecent } from "./remember-recent.ts";

test("a picture is drawn once for all who ask, until it is the longest unasked for; a failure is not kept", async () => {
  const remembered = rememberRecent(2);
  const drawn = [];
  const ask = (key) => remembered(key, async () => `${key}${drawn.push(key)}`);

  await expect(remembered("a", () => Promise.reject(new Error("smudged")))).rejects.toThrow("smudged");
  expect(await Promise.all([..."aba"].map(ask))).toEqual(["a1", "b2", "a1"]);
  for (const key of "cab") await ask(key);
  expect(drawn).toEqual([..."abcb"]);
});
