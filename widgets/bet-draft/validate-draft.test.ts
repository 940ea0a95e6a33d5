import fc from "fast-check";
import { expect, test } from "vitest";
import { newBet } from "../../api/contract/schemas/bet-input.ts";
import { startingDraft, withoutOption } from "./draft.ts";
import { deadlinePresets } from "./local-time.ts";
import { validateDraft } from "./validate-draft.ts";

const now = Date.parse("2030-03-01T12:00:30");
const draft = (changes = {}) => startingDraft("quick", { question: "Rain?", deadline: "2030-03-02T18:00", ...changes });

test.each([
  ["question", " \u200b ", "Please enter a bet question"],
  ["question", "x".repeat(302), "Question can be at most 300 characters (2 too many)"],
  ["options", ["Yes", " "], "Please add at least two options"],
  ["options", ["Ice cream", "icecream"], "“icecream” is there twice: options must differ in more than case or spacing"],
  ["stake", "0.99", "Minimum stake: $1"],
  ["stake", "$1,000", "Maximum stake: $50"],
  ["stake", "7.5051", "Amounts have at most two decimals."],
  ["deadline", "", "Please set a deadline"],
  ["deadline", "unfinished", "Invalid deadline date format"],
  ["deadline", "2030-03-01T12:00", "Deadline must be in the future"],
  ["deadline", "2030-03-01T12:20", "Give your friends at least 30 minutes to join"],
  ["deadline", "2040-03-02T12:00", "Deadline can be at most 10 years ahead"],
  ["resolveBy", "2030-03-02T17:59", "The result cannot be expected before the deadline"],
  ["resolveBy", "unfinished", "Enter a whole date and time, or leave this empty"],
  ["evidenceRequirement", "", "Please specify evidence requirements"],
])("a wrong %s is refused with its cause (%#)", (field, value, message) => {
  expect(validateDraft(draft({ [field]: value }), "full", now)).toEqual({ ok: false, errors: { [field]: message } });
});

test("the quick form has its own wording", () => {
  expect(validateDraft(draft({ deadline: "", options: ["Yes", ""] }), "quick", now).errors).toMatchObject({
    form: "Please fill in all fields",
    options: "Please provide at least two valid options",
  });
});

test("300 family emoji, a stake of 7,50 and the earliest deadline offered make a bet that the API takes", () => {
  const { bet } = validateDraft(
    draft({ question: "👨‍👩‍👧".repeat(300), stake: "7,50", deadline: "2030-03-01T12:30" }),
    "full",
    now,
  );
  expect(newBet.parse(bet).stakeCents).toBe(750);
});

test("the pick stays with its option when blanks are dropped and another option is removed", () => {
  const blanks = fc.array(fc.boolean(), { minLength: 3, maxLength: 5 });
  fc.assert(
    fc.property(blanks, fc.nat(), fc.nat(), (isBlank, anyPick, anyRemoved) => {
      const options = isBlank.map((blank, place) => (blank ? "" : `Option ${place}`));
      const [pick, removed] = [anyPick % options.length, anyRemoved % options.length];
      const { bet } = validateDraft(draft(withoutOption(draft({ options, pick }), removed)), "full", now);
      fc.pre(bet !== undefined);
      expect(bet.outcomes[bet.pick] ?? "").toBe(pick === removed ? "" : options[pick]);
    }),
    { seed: 1 },
  );
});

test("every deadline preset is allowed, at any time of day", () => {
  fc.assert(
    fc.property(fc.integer({ min: now, max: now + 5 * 86_400_000 }), (moment) =>
      deadlinePresets(moment).every(({ value }) => validateDraft(draft({ deadline: value }), "full", moment).ok),
    ),
    { seed: 1 },
  );
});
