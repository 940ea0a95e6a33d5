import { expect, test } from "vitest";
import { exampleBet, exampleViewer, inHours } from "../../.storybook/examples.ts";
import { describeBet } from "./describe-bet.ts";
import { progressMarks } from "./describe-pool.ts";

const progress = { questions: 4, locked: 0, decided: 0, next: null, resultOwedSince: null, topPoints: 0, leaders: 0 };
const owed = { locked: 2, resultOwedSince: inHours(-50) };
const decided = { locked: 4, decided: 4 };
const tools = ["close", "cancel", "rule", "enterResults", "changePick", "moveDeadline", "reopen"];

test.each([
  ["a creator with no stake", { isCreator: true }, owed, "active", "close cancel enterResults", "Enter Results"],
  [
    "a playing creator, before a lock",
    { isCreator: true, pick: [], picksMissing: 4 },
    {},
    "active",
    "cancel",
    "Make Picks",
  ],
  ["a playing creator, after one", { isCreator: true, pick: [] }, owed, "pending", "enterResults", "Enter Results"],
  [
    "a playing creator, with every result",
    { isCreator: true, pick: [] },
    decided,
    "pending",
    "rule enterResults",
    "Resolve Now",
  ],
  ["an organiser standing in", { canStandIn: true }, decided, "pending", "rule enterResults", "Resolve Now"],
  ["a player who has picked", { pick: [] }, owed, "active", "", undefined],
] as const)("what a pool offers to %s", (_, viewer, changes, status, offered, step) => {
  const pool = { ...progress, ...changes };
  const { can, nextStep } = describeBet(
    exampleBet({ kind: "pool", hidden: true, totalPot: 20, status, pool, viewer: exampleViewer(viewer as object) }),
  );
  expect(tools.filter((tool) => can[tool]).join(" ")).toBe(offered);
  expect(nextStep?.labels.card).toBe(step);
});

test("a long pool's strip is full only once every result is in", () => {
  const last = (count: number) =>
    progressMarks({ ...progress, questions: 500, locked: 500, decided: count }).at(-1)?.state;
  expect([last(499), last(500)]).toEqual(["locked", "decided"]);
});
