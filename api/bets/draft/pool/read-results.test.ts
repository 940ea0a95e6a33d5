import { expect, test } from "vitest";
import { askGamesAs } from "../../../contract/games.ts";
import { readPastedQuestions } from "./read-questions.ts";
import { readPastedResults } from "./read-results.ts";

const before = { timeZone: "UTC", now: new Date("2027-03-01T09:00:00Z") };
const after = { timeZone: "UTC", now: new Date("2027-03-08T09:00:00Z") };

const FIXTURES = `Week 1
Lions v Bears, 6 March 1pm
São Bento v Mainz 05, 6 March 3pm
Best film? Dune / Up / Heat, 7 March 8pm
How many goals? 7 March 8pm
Owls v Hawks, 7 March 1pm
Week 2
Bears v Lions, 13 March 1pm
Owls v Hawks, 14 March 1pm`;

async function read(text, style = "scores") {
  const questions = askGamesAs(style, await readPastedQuestions(FIXTURES, before)).map(
    ({ sides, outcomes, ...rest }, id) => ({
      ...rest,
      id,
      terms: { sides, outcomes },
      locked: new Date(rest.deadline) < after.now,
      result: null,
    }),
  );
  return readPastedResults(text, questions, after);
}

test.each([
  ["Lions 2-1 Bears\nBears 0 – 3 Lions", { 0: [2, 1], 5: [0, 3] }],
  ["lions v bears 2:1", { 0: [2, 1] }],
  ["Lions v Bears: 21:17", { 0: [21, 17] }],
  ["Lions 21:17 Bears", { 0: [21, 17] }],
  ["Lions\tBears\t21:17", { 0: [21, 17] }],
  ["Lions 21, Bears 17", { 0: [21, 17] }],
  ["Mainz 05 3-0 SAO BENTO", { 1: [0, 3] }],
  ["Mainz 05\t3\t0\tSão Bento", { 1: [0, 3] }],
  ["Mainz 05 v São Bento: void", { 1: "void" }],
  ["Best film? up\nHow many goals? 1,250", { 2: 1, 3: 1250 }],
  ["Best film: Heat", { 2: 2 }],
  ["Best film?\tHeat\nHow many goals?\t12", { 2: 2, 3: 12 }],
  ["Question;Answer\nBest film;Tie: Dune / Up", { 2: [0, 1] }],
  ["Owls 1-0 Hawks", { 4: [1, 0] }],
  ["Week 2\nOwls 1-0 Hawks", { 6: [1, 0] }],
  ["Date,Home,Away,Result\n14/03/2027,Owls,Hawks,1-0\n07/03/2027,Owls,Hawks,2-2", { 6: [1, 0], 4: [2, 2] }],
  ["Home,Away,Result\nLions,Bears,2-1\nBears,Lions,\nSão Bento,Mainz 05,-", { 0: [2, 1] }],
  ["Lions v Bears, sat 1pm\nBest film?", {}],
])("%j", async (text, results) => {
  expect(await read(text)).toEqual({ results, unmatched: [] });
});

test("a score or a name settles who won", async () => {
  const text = "Lions 0-1 Bears\nMainz 05 2-1 São Bento\nOwls 1-1 Hawks\nBears v Lions: Bears";
  expect((await read(text, "winnersOrDraws")).results).toEqual({ 0: 2, 1: 2, 4: 1, 5: 0 });
  expect(await read(text, "winners")).toMatchObject({
    results: { 0: 1, 1: 1, 5: 0 },
    unmatched: [{ row: 3, text: "Owls 1-1 Hawks", reason: expect.stringContaining("a draw") }],
  });
});

test.each([
  ["Lions 2-1 Tigers", /no such question/],
  ["Lions v Bears 21:15", /could be a time/],
  ["Lions Bears", /cannot be read/],
  ["Best film? Jaws", /“Jaws” is not one of its options/],
  ["Lions v Bears: Lions", /“Lions” is not a score/],
  ["Lions 2-1 Bears\nLions 3-1 Bears", /An earlier row/],
  ["Owls 1-0 Hawks\nOwls 2-0 Hawks", /fits 2 questions/],
  ["Home,Away,Result\nSão Bento,Mainz 05,\nMainz 05,São Bento,4-0", /no such question/],
])("%j is not matched", async (text, reason) => {
  expect((await read(text)).unmatched.at(-1)).toMatchObject({
    row: text.split("\n").length,
    reason: expect.stringMatching(reason),
  });
});
