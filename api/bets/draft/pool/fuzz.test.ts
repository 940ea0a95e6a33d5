import fc from "fast-check";
import { expect, test } from "vitest";
import { newQuestions } from "../../../contract/schemas/pools.ts";
import { Refusal } from "../../../platform/errors.ts";
import { changedResults, validQuestions } from "../../pools/questions.ts";
import { readPastedQuestions } from "./read-questions.ts";
import { readPastedResults } from "./read-results.ts";

const context = { timeZone: "Europe/Paris", now: new Date("2027-03-01T09:00:00Z") };

const words =
  `A v B|B 2-1 A|A|B|Who?|Who? A / B|How many?|Week 1|2|999|2-1|21:17|void|sun 1pm|13/04|04/13|4.5.|31 Feb|19:00|24:60
  |2027-03-28 02:30|9999-01-01|in 9999999 days|UTC+99|$5|-|"|(|)|:|#|?|\u0001|\ud800|😀|__proto__`.split(/\s*\|/);
const line = fc
  .tuple(
    fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 }),
    fc.constantFrom(" ", ",", ", ", ";", "\t"),
  )
  .map(([cells, delimiter]) => cells.join(delimiter));
const header = fc.constantFrom("", "", "Home,Away,Date,Result,Points", "Question\tOptions\tTime (CET)\tAnswer");
const paste = fc.tuple(header, fc.array(line, { maxLength: 2 })).map((lines) => lines.flat().join("\n"));

async function unlessRefused(reading) {
  try {
    return await reading;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).toMatch(/^Row \d: |^There are no /);
  }
}

const asStored = (drafts) =>
  validQuestions(
    newQuestions.parse(drafts.map((draft) => ({ ...draft, deadline: draft.deadline ?? "2027-04-01T00:00:00Z" }))),
    [],
    context.now,
  );

test("whatever is pasted is refused by its row, or gives questions and results that a pool takes", async () => {
  const pool = asStored(await readPastedQuestions("A v B\nWho? A / B\nHow many?", context));
  await fc.assert(
    fc.asyncProperty(paste, async (text) => {
      const drafts = await unlessRefused(readPastedQuestions(text, context));
      if (drafts) expect(asStored(drafts)).toHaveLength(drafts.length);
      const read = await unlessRefused(readPastedResults(text, pool, context));
      if (read) expect(changedResults(pool, read.results, "results")).toEqual(read.results);
    }),
    { seed: 1, numRuns: 500 },
  );
});
