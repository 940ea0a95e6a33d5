import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS } from "../../../api/contract/durations.ts";
import { startingDraft } from "../../../widgets/bet-draft/draft.ts";
import { validateDraft } from "../../../widgets/bet-draft/validate-draft.ts";
import { rematchDraft } from "./rematch-draft.ts";

const betOf = (createdAt, deadline, resolveBy = deadline) => ({
  question: "Will Sam be late?",
  description: "",
  evidenceRequirement: "A photo",
  category: "Work",
  visibility: "link",
  options: [{ text: "Yes" }, { text: "No" }],
  stake: 7.5,
  createdAt: new Date(createdAt).toISOString(),
  deadline: new Date(deadline).toISOString(),
  resolveBy: new Date(resolveBy).toISOString(),
});

test.each([
  ["a short bet gets an hour", "2030-01-01T10:00", "2030-01-01T10:05", "2030-01-20T10:05"],
  ["a bet of hours gets as many", "2030-01-01T10:00", "2030-01-01T13:00", "2030-01-20T12:05"],
  ["a bet of days keeps its time of day", "2030-01-01T10:00", "2030-01-08T20:00", "2030-01-27T20:00"],
])("%s", (_, createdAt, deadline, expected) => {
  const draft = rematchDraft(betOf(createdAt, deadline), Date.parse("2030-01-20T09:02"));
  expect(draft).toMatchObject({ deadline: expected, resolveBy: "", stake: "7.50", options: ["Yes", "No"] });
});

test("whatever the old dates were, the form takes the new ones as they are", () => {
  const span = fc.oneof(
    fc.nat(3 * DAY_MS),
    fc.integer({ min: 0, max: 3700 }).map((days) => days * DAY_MS),
  );
  fc.assert(
    fc.property(span, span, span, (openMs, waitMs, sinceMs) => {
      const created = Date.parse("2030-01-01T10:00Z");
      const now = created + sinceMs;
      const draft = rematchDraft(betOf(created, created + openMs, created + openMs + waitMs), now);
      expect(validateDraft(startingDraft("full", draft), "full", now)).toMatchObject({ ok: true });
    }),
    { seed: 2027, numRuns: 500 },
  );
});
