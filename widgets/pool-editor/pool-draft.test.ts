import fc from "fast-check";
import { expect, test } from "vitest";
import { kindOf } from "../../api/contract/kinds/kinds.ts";
import { newQuestions } from "../../api/contract/schemas/pools.ts";
import { emptyPool } from "../bet-draft/draft.ts";
import { draftOfQuestion, firstProblem, gameRulesOf, questionsToSend, suggestTitle } from "./pool-draft.ts";

const NOW = Date.parse("2030-01-01T10:00");
const game = (changes = {}) => ({
  ...draftOfQuestion({
    question: "Lions v Bears",
    kind: "score",
    sides: ["Lions", "Bears"],
    deadline: "2030-01-05T13:00",
  }),
  ...changes,
});

test("a question that the editor passes is one that the API takes", () => {
  const text = fc.constantFrom("", " ", "Lions", "lions", "Bears", "Draw", "W".repeat(61), "W".repeat(101));
  const row = fc.record({
    kind: fc.constantFrom("score", "choice", "number", "date"),
    question: text,
    sides: fc.tuple(text, text),
    options: fc.oneof(fc.array(text, { maxLength: 3 }), fc.constant([..."ABCDEFG"])),
    unit: text,
    round: text,
    points: fc.constantFrom("1", "1", "100", " 2", "", "1.5", "101"),
  });
  let passed = 0;
  fc.assert(
    fc.property(row, fc.boolean(), fc.boolean(), (changes, asksScores, allowsDraws) => {
      const draft = { ...emptyPool, asksScores, allowsDraws, questions: [game(changes)] };
      if (firstProblem(game(changes), draft, NOW)) return;
      passed++;
      for (const sent of newQuestions.parse(questionsToSend(draft))) {
        expect(kindOf(sent).termsProblem?.(sent)).toBeUndefined();
        expect(sent.question || sent.sides || sent.outcomes).toBeTruthy();
      }
    }),
    { seed: 2027, numRuns: 1000 },
  );
  expect(passed).toBeGreaterThan(50);
});

test.each([
  [{ asksScores: true }, { kind: "score", sides: ["Lions", "Bears"] }],
  [{ allowsDraws: true }, { kind: "choice", outcomes: ["Lions", "Draw", "Bears"] }],
  [{ allowsDraws: false }, { kind: "choice", outcomes: ["Lions", "Bears"] }],
])("games asked with %o are asked that way in the next round too", (rules, expected) => {
  const [sent] = questionsToSend({ ...emptyPool, ...rules, questions: [game()] });
  expect(sent).toMatchObject(expected);
  expect(gameRulesOf([{ ...sent, terms: sent }])).toEqual(rules);
});

test("the suggested title is the only round, or else the count and the days", () => {
  expect(suggestTitle([game({ round: "7" }), game({ round: "7" })])).toBe("Round 7");
  expect(suggestTitle([game({ round: "7" }), game({ deadline: "2030-01-06T13:00" })])).toMatch(
    /^2 games, .*5.* to .*6/,
  );
  expect(suggestTitle([game({ kind: "date", deadline: "" })])).toBe("1 question");
});
