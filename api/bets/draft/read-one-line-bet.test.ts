import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readOneLineBet } from "./read-one-line-bet.ts";

const read = (text) => readOneLineBet(text, { timeZone: "UTC", now: new Date("2027-01-13T10:00Z") });
const FRIDAY = "2027-01-15T23:59:00Z";
const TOMORROW = "2027-01-14T20:00:00Z";

test.each([
  ["Lions/Bears by friday $5", "Lions;Bears", 5, FRIDAY],
  ["$5 by friday Lions/Bears", "Lions;Bears", 5, FRIDAY],
  ["$5 Lions or Bears by friday", "Lions;Bears", 5, FRIDAY],
  ["by friday, Lions vs. Bears, 5$", "Lions;Bears", 5, FRIDAY],
  ["Lions, Bears, or Packers, $5, closes friday.", "Lions;Bears;Packers", 5, FRIDAY],
  ["Lions or Bears? for five bucks each", "Lions;Bears", 5, null],
  ["(Lions/Bears) stake 5 deadline: friday", "Lions;Bears", 5, FRIDAY],
  ["Lions/Bears $5 (by friday)", "Lions;Bears", 5, FRIDAY],
  ["Lions/Bears tomorrow 8pm", "Lions;Bears", 10, TOMORROW],
  ["Lions/Bears $5 friday", "Lions;Bears", 5, FRIDAY],
  ["Lions/Bears on friday", "Lions;Bears", 10, FRIDAY],
  ["yes/no friday $5", "yes;no", 5, FRIDAY],
  ["AC/DC or Queen", "AC/DC;Queen", 10, null],
  ["GTA V or LoL $5", "GTA V;LoL", 5, null],
  ["Lions/Bears €5 🎉 by friday lol", "Lions;Bears", 5, FRIDAY],
  ["Monday or Friday by 8pm", "Monday;Friday", 10, "2027-01-13T20:00:00Z"],
  ["Monday or Friday", "Monday;Friday", 10, null],
  ["Monday, Tuesday, Friday", "Monday;Tuesday;Friday", 10, null],
  ["Monday, Friday, by tomorrow 8pm", "Monday;Friday", 10, TOMORROW],
  ["Monday, Friday $5", "Monday;Friday", 5, null],
  ["Monday 6pm | Friday 6pm", "Monday 6pm;Friday 6pm", 10, null],
  ["6pm / 7pm by tomorrow 8pm", "6pm;7pm", 10, TOMORROW],
  ["by Monday / by Friday", "by Monday;by Friday", 10, null],
  ["done by Monday / done by Friday", "done by Monday;done by Friday", 10, null],
  ["never / done by Monday $5 by friday", "never;done by Monday", 5, FRIDAY],
  ["Lions by 7 / Bears by 3", "Lions by 7;Bears by 3", 10, null],
  ["Lions by 7 / Bears by 3 by friday", "Lions by 7;Bears by 3", 10, FRIDAY],
  ["home / stuck in traffic", "home;stuck in traffic", 10, null],
  ["in May or in June", "in May;in June", 10, null],
  ["April, May, June by friday", "April;May;June", 10, FRIDAY],
  ["Jaws / Stand by Me by friday", "Jaws;Stand by Me", 10, FRIDAY],
  ["under $3 / over $3", "under $3;over $3", 10, null],
  ["under $3 / over $3 by friday", "under $3;over $3", 10, FRIDAY],
  ["under $3 / over $3 $5", "under $3;over $3", 5, null],
  ["$5, $10, $20", "$5;$10;$20", 10, null],
  ["$5 / $10 / $20 $2 by friday", "$5;$10;$20", 2, FRIDAY],
  ["over/under $5", "over;under", 5, null],
  ["before/after $5 by friday", "before;after", 5, FRIDAY],
  ["in/out $5", "in;out", 5, null],
  ["1/2/3", "1;2;3", 10, null],
  ["0, 1, 2 or more $5", "0;1;2 or more", 5, null],
  ["1,000 or 2,000 5 dollars", "1,000;2,000", 5, null],
  ["2-1 / 1-0 / 0-0 $5", "2-1;1-0;0-0", 5, null],
  ["fish or chips / salad", "fish or chips;salad", 10, null],
  ["AC/DC | Queen", "AC/DC;Queen", 10, null],
  ["'Sam's place' 'by the sea' $5", "Sam's place;by the sea", 5, null],
  ['"$5" or "by friday"', "$5;by friday", 10, null],
  ["🍕/🌮 $5", "🍕;🌮", 5, null],
])("after the question, “%s”", (rest, options, stake, deadline) => {
  expect(read(`Which? ${rest}`)).toEqual({
    kind: "choice",
    question: "Which?",
    outcomes: options.split(";"),
    wager_amount: stake,
    deadline,
    resolveBy: null,
  });
});

test.each([
  ["Sam is late $5 by friday", "Sam is late", "Yes;No"],
  ["Sam is stuck in traffic yes/no $5 by friday", "Sam is stuck in traffic", "yes;no"],
  ["Gas under $3 by March 1 $5 by friday", "Gas under $3 by March 1", "Yes;No"],
  ["Who wins: Lions or Bears $5 by friday", "Who wins", "Lions;Bears"],
  ["who wins lions/bears $5 by friday", "who wins", "lions;bears"],
  ['"Best lunch" pizza, tacos $5 by friday', "Best lunch", "pizza;tacos"],
  ['"Dune" wins again? $5 by friday', '"Dune" wins again?', "Yes;No"],
  ['Will Sam ask "why?" today?! $5 by friday', 'Will Sam ask "why?" today?!', "Yes;No"],
  ["Is https://example.com/?a=1 up? $5 by friday", "Is https://example.com/?a=1 up?", "Yes;No"],
  ["$5 by friday: will it rain?", "will it rain?", "Yes;No"],
  ["$5 says Sam is late by friday", "Sam is late", "Yes;No"],
  ["By Monday, will it rain? $5 by friday", "By Monday, will it rain?", "Yes;No"],
  ["$3 will be enough?$5 by friday", "$3 will be enough?", "Yes;No"],
])("the question of “%s”", (line, question, options) => {
  expect(read(line)).toMatchObject({ question, outcomes: options.split(";"), wager_amount: 5, deadline: FRIDAY });
});

test.each([
  ["Who? A/B by whenever", /whenever/],
  ["Who? A/B by easter 6pm", /easter/],
  ["Who? A/B $5 whenever", /stake or part of an option/],
  ["Who? A/B $5 by friday 6pm XYZ", /XYZ/],
  ["Who? A/B in 2 moons", /moons/],
  ["Who? A/B by 6", /am or pm/],
  ["Who? A/B friday", /deadline or part of an option/],
  ["Who? under $3 / more $5", /stake or part of an option/],
  ["Who? free / under $5", /stake or part of an option/],
  ["Sam wins by knockout $5", /question mark/],
  ["Who? A | B | $5 | by friday", /part of an option/],
  ["Who? Lions/Bears or Packers", /two ways/],
  ["Which? tomorrow 8pm", /Add the options/],
  ["Who? A/B $5 $6", /two stakes/],
  ["Who? A/B by friday by monday", /two deadlines/],
  ["Who? Ana or Bo 5 by friday", /stake or part of an option/],
  ["Who? Ana $5", /Ana/],
  ["Who? Ana/ANA", /twice/],
  ["Rain? yes/no 5 by friday", /with a \$/],
  ["Who? Ana, Bo, hidden", /could be an option/],
  ["Rain? $20-5", /cannot be below/],
  ["Rain? $5-80", /Maximum stake/],
  ["Rain? $5-20 hidden", /cannot be hidden/],
  ["How many goals? $5-20", /only on a bet with options/],
  ["Who? A/B/C my $30 to your $10", /exactly two options/],
  ["Rain? my $30 to your $0.50", /Minimum/],
  ["Score: Lions v lions", /different names/],
  [`Who? ${Array.from({ length: 65 }, (_, place) => `P${place}`).join(" | ")}`, /Maximum 64/],
  ["Rain? ¥5", /currency/],
  ["Rain? -$5", /negative/],
  ["Rain? $0.50", /Minimum/],
  ["Rain? $1,000", /50/],
  ["Rain? $5.555", /two ways|decimals/],
  ["Rain? by yesterday", /future/],
  ["Rain? by today 9am", /future/],
  ["Rain? by Jan 1 2050", /10 years/],
  ["Rain? by friday, result by tomorrow", /before the deadline/],
  ["Rain? by friday, result by whenever", /whenever/],
  ["Lions or Bears win it $5", /Add the options/],
  ["Gas will be under $3", /question mark/],
  ["? $5", /Question is required/],
  ["$5 by friday", /question/i],
  [`${"a".repeat(300)}? $5`, /300/],
])("“%s” is refused", (line, cause) => {
  expect(() => read(line)).toThrow(cause);
});

const yesOrNo = { kind: "choice", outcomes: ["Yes", "No"] };
const match = { kind: "score", sides: ["Lions", "Bears"] };

test.each([
  ["Best film? A / B / C / D / E / F", { kind: "list", outcomes: [..."ABCDEF"] }],
  ["How many jelly beans?", { kind: "number" }],
  ["How many kg will it weigh? $5 by friday", { kind: "number", unit: "kg", wager_amount: 5, deadline: FRIDAY }],
  ["Baby's weight? closest wins, in lbs", { kind: "number", question: "Baby's weight?", unit: "lbs" }],
  ["Closest wins: the price of dinner $5", { kind: "number", question: "the price of dinner", wager_amount: 5 }],
  ["The bill? closest without going over wins $2", { kind: "number", withoutGoingOver: true, wager_amount: 2 }],
  ["When does the baby come? closest wins", { kind: "date", question: "When does the baby come?" }],
  ["What day will it snow? by friday", { kind: "date", deadline: FRIDAY }],
  ["Score: Lions v Bears $5", { ...match, wager_amount: 5 }],
  ["What will the score be, Lions v Bears?", match],
  ["Lions vs Bears final score?", match],
  ["What's the score? Lions v Bears by friday", { ...match, deadline: FRIDAY }],
  ["First to score? Lions v Bears", { kind: "choice", outcomes: ["Lions", "Bears"] }],
  ["Rain? $5-20", { ...yesOrNo, wager_amount: 5, maxStake: 20 }],
  ["Rain? $5 to $20 by friday", { ...yesOrNo, wager_amount: 5, maxStake: 20, deadline: FRIDAY }],
  ["Who? A/B 5–20 bucks", { kind: "choice", outcomes: ["A", "B"], wager_amount: 5, maxStake: 20 }],
  ["The bill? $0-20 / $20-40", { kind: "choice", outcomes: ["$0-20", "$20-40"] }],
  ["I bet you it rains", { ...yesOrNo, question: "it rains" }],
  ["Rain? my $30 to your $10", { ...yesOrNo, question: "Rain?", wager_amount: 30, challenge: { stake: 10 } }],
  [
    "I bet you my $30 to your $10 that it rains",
    { ...yesOrNo, question: "it rains", wager_amount: 30, challenge: { stake: 10 } },
  ],
  [
    "it rains, my $30 against your $10 by friday",
    { ...yesOrNo, question: "it rains", wager_amount: 30, challenge: { stake: 10 }, deadline: FRIDAY },
  ],
  ["Rain? hidden", { ...yesOrNo, hidden: true }],
  [
    "Who? Ana, Bo $5, hidden, by friday",
    { kind: "choice", outcomes: ["Ana", "Bo"], wager_amount: 5, hidden: true, deadline: FRIDAY },
  ],
  ["Who? Ana, Bo, hidden picks", { kind: "choice", outcomes: ["Ana", "Bo"], hidden: true }],
  ["Will the key stay hidden?", { ...yesOrNo, question: "Will the key stay hidden?" }],
  ["The key? found or hidden", { kind: "choice", outcomes: ["found", "hidden"] }],
])("the kind and rules of “%s”", (line, expected) => {
  const defaults = { question: expect.any(String), outcomes: [], wager_amount: 10, deadline: null, resolveBy: null };
  expect(read(line)).toEqual({ ...defaults, ...expected });
});

const chatLines = readFileSync(new URL("chat-lines.txt", import.meta.url), "utf8")
  .match(/^[^#\n].*/gm)
  .map((line) => line.split("¦").map((part) => part.trim()));

test.for(chatLines)("as typed in a chat, “%s”", ([line, question, options, stake, deadline]) => {
  const context = { timeZone: "America/New_York", now: new Date("2027-01-13T15:00Z") };
  const reading = () => readOneLineBet(line.replaceAll("\\n", "\n"), context);
  if (question === "ask") return expect(reading).toThrow(expect.objectContaining({ status: 400 }));
  expect(reading()).toEqual({
    ...(["a number", "a date"].includes(options)
      ? { kind: options.slice(2), outcomes: [] }
      : { kind: "choice", outcomes: options.split(";") }),
    question,
    wager_amount: Number(stake),
    deadline: deadline ? new Date(`2027-${deadline.replace(" ", "T")}-05:00`).toISOString().replace(".000", "") : null,
    resolveBy: null,
  });
});

test.each([
  ["$10 on the chiefs", "$10 on the chiefs"],
  ["Sam wins by knockout $5", "Sam wins by knockout"],
  ["gas will be under $3", "gas will be under $3"],
])("the refusal of “%s” keeps all of its question", (line, question) => {
  const draft = expect.objectContaining({ question });
  expect(() => read(line)).toThrow(
    expect.objectContaining({ details: { field: "text", extra: { draft, lacksOnlyOptions: false } } }),
  );
});

test.each([
  [":pizza: or :taco:", ["🍕", "🌮"]],
  [":+1::skin-tone-4: / :heart: / :flag-us:", ["👍🏽", "❤️", "🇺🇸"]],
  [":our_logo: or :their_logo:", [":our_logo:", ":their_logo:"]],
  ["<:pizza:1> <a:bears:2>", [":pizza:", ":bears:"]],
  ["1:100:5 or \uF8FF", ["1:100:5", "\uF8FF"]],
  ["<t:1900000000:t> or <t:1900003600:t>", ["5:46 PM UTC", "6:46 PM UTC"]],
])("chat markup in “%s” is read as single words", (options, outcomes) => {
  expect(read(`Which? ${options} $5 by <t:1900000000:R>`)).toMatchObject({
    outcomes,
    wager_amount: 5,
    deadline: "2030-03-17T17:46:40Z",
  });
});

test("the parts are read in any order, whatever the question and the quoted options hold", () => {
  const words = fc.constantFrom(..."by in or vs $3 friday 6pm 03/04 until , | result May 5 bucks".split(" "));
  const phrase = fc.array(words, { maxLength: 6 }).map((some) => some.map((word) => ` ${word}`).join(""));
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  fc.assert(
    fc.property(phrase, phrase, phrase, fc.integer({ min: 100, max: 5000 }), order, (asked, a, b, cents, places) => {
      const parts = [`"A${a}" "B${b}"`, `$${cents / 100}`, "by tomorrow 8pm", "result by friday"];
      expect(read(`Will${asked}? ${places.map((place) => parts[place]).join(" ")}`)).toEqual({
        kind: "choice",
        question: `Will${asked}?`,
        outcomes: [`A${a}`, `B${b}`],
        wager_amount: cents / 100,
        deadline: TOMORROW,
        resolveBy: FRIDAY,
      });
    }),
    { seed: 5, numRuns: 300 },
  );
});
