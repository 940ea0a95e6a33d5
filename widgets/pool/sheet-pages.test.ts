import { expect, test } from "vitest";
import { openingPage, sheetPages } from "./sheet-pages.ts";

const questions = (...changes) =>
  changes.map((each, id) => ({
    ...{ id, round: null, locked: false, canPick: true, pick: null },
    deadline: new Date(id * 1000).toISOString(),
    ...each,
  }));

test("500 questions are each on one short page", () => {
  const pages = sheetPages(questions(...Array.from({ length: 500 }, (_, id) => ({ round: id < 30 ? "Heats" : null }))));
  expect(pages.slice(0, 3).map(({ name }) => name)).toEqual([
    "Heats (1–24)",
    "Heats (25–30)",
    "Other questions (1–24)",
  ]);
  expect(pages.flatMap((page) => page.questions.map(({ id }) => id))).toEqual([...Array(500).keys()]);
});

const locked = { locked: true, canPick: false };

test.each([
  ["a late joiner skips what is locked", [locked, {}, {}], 1],
  ["a filled round is skipped, also one of first options", [{ pick: 0 }, {}, {}], 1],
  ["a postponed question waits behind a sooner round", [{ deadline: "2040-01-01T00:00:00Z" }, { pick: 1 }, {}], 2],
  ["with everything picked, the next to lock", [locked, { pick: 1 }, { pick: 1 }], 1],
  ["with everything locked, the last", [locked, locked, locked], 2],
])("where the sheet opens: %s", (_, rounds, page) => {
  expect(openingPage(sheetPages(questions(...rounds.map((each, week) => ({ ...each, round: `Week ${week}` })))))).toBe(
    page,
  );
});
