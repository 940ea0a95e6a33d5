import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesOfNewBet } from "../../api/bets/lifecycle/new-bet-rules.ts";
import { newBet } from "../../api/contract/schemas/bet-input.ts";
import { questionKinds } from "../../api/contract/vocabulary.ts";
import { startingDraft, withOptions, withoutOption } from "./draft.ts";
import { draftOfRules } from "./draft-of-rules.ts";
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

const [bo, cy] = ["Bo", "Cy"].map((name) => ({ id: `usr_${name}`, name, avatar: name[0] }));
const many = (count) => Array.from({ length: count }, (_, place) => `Film ${place + 1}`);
const own = { stakeRule: "own", stake: "5", maxStake: "20", pick: 0 };
const challenge = { stakeRule: "challenge", opponent: bo, pick: 0 };

test.each([
  [{ options: many(6) }, { options: "Maximum 5 options allowed" }],
  [{ kind: "list", options: many(65) }, { options: "Maximum 64 options allowed" }],
  [
    { kind: "list", options: [...many(40), "x".repeat(101)] },
    { options: "Option 41 can be at most 100 characters (1 too many)" },
  ],
  [{ kind: "number", unit: "u".repeat(21) }, { unit: "The unit can be at most 20 characters (1 too many)" }],
  [{ kind: "number", guesses: { number: { typed: ["x"], problem: "No." } } }, { guesses: "No." }],
  [{ kind: "score", sides: ["Lions", " "] }, { sides: "A score needs the names of its two sides" }],
  [{ kind: "score", sides: ["Lions", "lions "] }, { sides: "The two sides need different names" }],
  [{ ...own, maxStake: "4.99" }, { maxStake: "The highest stake cannot be below the lowest" }],
  [{ ...own, maxStake: "51" }, { maxStake: "Maximum stake: $50" }],
  [{ ...own, ownStake: "20.01" }, { ownStake: "Your stake must be from $5.00 to $20.00" }],
  [{ ...own, ownStake: "lots" }, { ownStake: "“lots” is not an amount. Write it like 10 or 7.50." }],
  [{ ...challenge, theirStake: "0.5" }, { theirStake: "Minimum stake: $1" }],
  [{ ...challenge, pick: null }, { pick: "Please choose your side" }],
  [{ ...challenge, options: many(3) }, { options: "A challenge needs exactly two options: your side and theirs" }],
  [{ ...challenge, judge: bo }, { judge: "A judge cannot play, so your opponent cannot be the judge." }],
])("wrong terms or stakes are refused at their field (%#)", (changes, errors) => {
  expect(validateDraft(draft(changes), "full", now)).toEqual({ ok: false, errors });
});

test("with every field filled in, each kind and stake rule sends only what the API takes with it", () => {
  const guesses = { number: { result: 0 }, date: { result: "2030-04-01" }, score: { result: [0, 0] } };
  const everything = { ...own, ownStake: "7", theirStake: "3", opponent: bo, judge: cy, unit: "kg", guesses };
  for (const kind of questionKinds) {
    for (const stakeRule of ["equal", "own", "challenge"]) {
      const typed = draft({ ...everything, withoutGoingOver: true, sides: ["A", "B"], hidden: true, kind, stakeRule });
      const { rules, pick } = rulesOfNewBet(newBet.parse(validateDraft(typed, "full", now).bet));
      const rule = kind in guesses ? "equal" : stakeRule;
      expect(pick).toEqual(guesses[kind]?.result ?? 0);
      expect(rules).toMatchObject({
        kind,
        hidden: rule === "equal",
        maxStakeCents: rule === "own" ? 2000 : null,
        challenge: rule === "challenge" ? { stakeCents: 300, option: 1 } : null,
      });
    }
  }
});

test("a bet repeats in its creator's zone, unless it has since become a challenge or a pool", () => {
  const repeatOf = (changes) => validateDraft(draft({ ...changes, repeat: "week" }), "full", now).bet.repeat;
  expect(repeatOf({})).toEqual({ every: "week", timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  expect([repeatOf(challenge), repeatOf({ kind: "pool" })]).toEqual([undefined, undefined]);
});

test("guesses are hidden unless the creator says otherwise, and options are not", () => {
  const isHidden = (changes) => validateDraft(draft(changes), "full", now).bet.hidden;
  expect([{}, { kind: "date" }, { kind: "date", hidden: false }].map(isHidden)).toEqual([false, true, false]);
});

test("a pick follows its line as a list is edited, and goes with it", () => {
  const picked = draft({ options: ["A", "B"], pick: 1 });
  expect(withOptions(picked, ["New", "", "A", "B"]).pick).toBe(3);
  expect(withOptions(picked, ["A", "C"]).pick).toBeNull();
});

test("a draft saved by release 0.1.0 is a plain bet", () => {
  const saved = {
    ...{ question: "Rain?", description: "", options: ["Yes", "", "No"], stake: "5", deadline: "2030-03-02T18:00" },
    ...{ resolveBy: "", evidenceRequirement: "A photo", category: "Other", visibility: "link", pick: 2 },
  };
  const { bet } = validateDraft(startingDraft("full", saved), "full", now);
  expect(bet).toMatchObject({ kind: "choice", outcomes: ["Yes", "No"], wager_amount: 5, pick: 1, hidden: false });
});

test.each([
  { kind: "number", unit: "kg", withoutGoingOver: true, wager_amount: 5, hidden: false },
  { kind: "score", sides: ["Lions", "Bears"], wager_amount: 7.5 },
  { kind: "list", outcomes: many(6), wager_amount: 5, hidden: true },
  { outcomes: ["Yes", "No"], wager_amount: 5, maxStake: 20 },
  { outcomes: ["Yes", "No"], wager_amount: 30, challenge: { stake: 10 } },
] as const)("what one line was read as is what gets sent (%#)", (read) => {
  expect(validateDraft(draft({ ...draftOfRules(read), pick: 0 }), "quick", now).bet).toMatchObject(read);
});
