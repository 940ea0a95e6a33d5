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
  kind: "choice",
  terms: { outcomes: ["Yes", "No"] },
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

const [ana, bo, cy] = ["Ana", "Bo", "Cy"].map((name) => ({ id: `usr_${name}`, name, avatar: name[0] }));

function rematchBody(changes) {
  const now = Date.parse("2030-01-20T09:02");
  const draft = rematchDraft({ ...betOf("2030-01-01T10:00", "2030-01-02T10:00"), creator: ana, ...changes }, now);
  return validateDraft(startingDraft("full", draft), "full", now).bet;
}

test("a rematch keeps the kind, its terms, the stakes and the switches, but not the pick", () => {
  const terms = { unit: "kg", withoutGoingOver: true };
  const guessed = rematchBody({ kind: "number", terms, hidden: false, judge: cy, viewer: { pick: 3.4 } });
  expect(guessed).toMatchObject({ kind: "number", ...terms, hidden: false, judgeId: cy.id, pick: null });
  expect(rematchBody({ maxStake: 20 })).toMatchObject({ wager_amount: 7.5, maxStake: 20 });
});

test("a challenge's rematch goes to the other party, and each keeps their stake and side", () => {
  const challenge = { stake: 30, option: 1, opponent: bo };
  expect(rematchBody({ challenge, viewer: { pick: 0 } })).toMatchObject({
    wager_amount: 7.5,
    pick: 0,
    challenge: { stake: 30, opponentId: bo.id },
  });
  expect(rematchBody({ challenge, viewer: { pick: 1, isChallenged: true } })).toMatchObject({
    wager_amount: 30,
    pick: 1,
    challenge: { stake: 7.5, opponentId: ana.id },
  });
});
